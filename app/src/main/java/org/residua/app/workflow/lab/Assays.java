package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.Session;
import org.residua.app.records.Store;
import org.residua.app.records.StoredModel;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Reagents;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;
import org.residua.engine.work.Progress;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.ReadOptions;

/** A lab's models: added as drafts, compared on stored cases, approved, and matched to files. */
public final class Assays {
  /** The most stored cases that a draft is tried on, newest first. */
  public static final int COMPARED = 20;

  /** A stored case, and what a draft model makes of it. */
  public record Retrial(CaseRecord stored, MrdResult now, MrdResult draft) {
    public boolean agrees() {
      return now.category() == draft.category();
    }
  }

  /** A draft's results on the assay's stored cases, which approval needs and records. */
  public record Comparison(StoredModel draft, List<Retrial> cases) {
    public String summary() {
      return cases.isEmpty()
          ? "no stored case to compare on"
          : "the same category in "
              + cases.stream().filter(Retrial::agrees).count()
              + " of "
              + cases.size()
              + " stored cases";
    }
  }

  private final Store store;
  private final Supplier<CaseWork> cases;
  private final Map<String, AssayModel> loaded = new ConcurrentHashMap<>();

  Assays(Store store, Supplier<CaseWork> cases) {
    this.store = store;
    this.cases = cases;
  }

  /**
   * Opens a training file with the lab's channel map for its panel, and the answers if it needs
   * them.
   */
  public EventTable read(Path file, ReadOptions answers) {
    EventTable table;
    try {
      table = EventFiles.read(file);
    } catch (AmbiguousFileException _) {
      table = EventFiles.read(file, answers);
    }
    return store.channelMaps().of(ChannelMap.panelId(table)).applyTo(table);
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

  /** Screens the latest cases of the draft's assay with it. Nothing is stored. */
  public Comparison compare(StoredModel draft, Progress progress) {
    List<CaseRecord> stored = store.worklist().screenedBy(draft.assay(), COMPARED);
    List<Retrial> retrials = new ArrayList<>();
    for (CaseRecord each : stored) {
      Progress part =
          progress.part(
              retrials.size() / (double) stored.size(), (retrials.size() + 1.0) / stored.size());
      Analysis anew =
          cases
              .get()
              .trial(each, cases.get().recipeOf(each), _ -> Optional.of(draft), part)
              .analysis();
      retrials.add(new Retrial(each, each.result().orElseThrow(), anew.result()));
    }
    return new Comparison(draft, retrials);
  }

  /**
   * Puts the compared model into use. Untouched cases that had no model wait for screening again.
   */
  public StoredModel approve(Session session, Comparison comparison) {
    return store.models().approve(session, comparison.draft().id(), comparison.summary());
  }
}
