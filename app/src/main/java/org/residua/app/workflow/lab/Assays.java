package org.residua.app.workflow.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.residua.app.records.Store;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.staff.Session;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Reagents;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.prepare.Sample;

/** A lab's models: added as drafts, loaded, and matched to files. */
public final class Assays {
  private final Store store;
  private final Map<String, AssayModel> loaded = new ConcurrentHashMap<>();

  Assays(Store store) {
    this.store = store;
  }

  /** Locks a model as the next version of an assay. It screens nothing until it is approved. */
  public StoredModel add(Session session, String assay, AssayModel model) {
    session.require("add a model");
    Reagents reagents = model.reagents();
    String panel =
        String.join(", ", reagents.stains())
            + (reagents.cytometer().isEmpty() ? "" : "; " + reagents.cytometer());
    return store.models().add(session, assay, store.files().put(ModelFile.bytes(model)), panel);
  }

  public List<StoredModel> list() {
    return store.models().list();
  }

  public StoredModel get(long id) {
    return store.models().get(id);
  }

  /** Each model's title by its number. */
  public Map<Long, String> titles() {
    return store.models().titles();
  }

  public StoredModel retire(Session session, long id) {
    return store.models().retire(session, id);
  }

  public StoredModel recordValidation(Session session, long id, String figures) {
    return store.models().recordValidation(session, id, figures);
  }

  /** Adds to the channel map that is kept for the later files of a panel. */
  public void rememberChannels(Session session, String panel, ChannelMap map) {
    store.channelMaps().put(session, panel, store.channelMaps().of(panel).with(map));
  }

  public AssayModel load(StoredModel model) {
    return loaded.computeIfAbsent(
        model.hash(), hash -> ModelFile.read(model.title(), store.files().read(hash)));
  }

  /** The newest approved model whose markers, dyes and cytometer are the sample's. */
  public Optional<StoredModel> matching(Sample sample) {
    return store.models().list().stream()
        .filter(each -> each.state() == StoredModel.State.APPROVED && load(each).matches(sample))
        .max(Comparator.comparingLong(StoredModel::id));
  }

  /** The cases that a model was trained on; none if that was done outside the lab. */
  public TrainingSet trainingSet(StoredModel model) {
    return store
        .papers()
        .latest(model.id(), ModelPaper.Kind.TRAINING, TrainingSet.class)
        .orElse(TrainingSet.NONE);
  }

  public AssayCheck check(StoredModel model) {
    return store.papers().check(model.id(), load(model));
  }
}
