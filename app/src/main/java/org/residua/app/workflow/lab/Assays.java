package org.residua.app.workflow.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.ModelPaper;
import org.residua.app.records.Purpose;
import org.residua.app.records.Session;
import org.residua.app.records.Store;
import org.residua.app.records.StoredModel;
import org.residua.app.records.TrainingSet;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Reagents;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.MrdResult;
import org.residua.engine.work.Progress;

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

  /** The automatic result that a model gives a case. Nothing is stored. */
  public MrdResult tryOn(StoredModel model, CaseRecord tube, Progress progress) {
    CaseWork work = cases.get();
    return work.trial(tube, work.recipeOf(tube), _ -> Optional.of(model), progress)
        .analysis()
        .result();
  }

  /** Tries a draft on its assay's latest cases, of patients that it did not learn from. */
  public Comparison compare(StoredModel draft, Progress progress) {
    Set<Long> learnt =
        trainingSet(draft).learnt().stream()
            .map(member -> store.cases().get(member.caseId()).patient())
            .collect(Collectors.toSet());
    List<CaseRecord> stored =
        store.worklist().screenedBy(draft.assay(), COMPARED + 10 * learnt.size()).stream()
            .filter(
                each ->
                    !learnt.contains(each.patient()) && each.identity().purpose() != Purpose.SET_UP)
            .limit(COMPARED)
            .toList();
    List<Retrial> retrials = new ArrayList<>();
    for (CaseRecord each : stored) {
      Progress part =
          progress.part(
              retrials.size() / (double) stored.size(), (retrials.size() + 1.0) / stored.size());
      retrials.add(new Retrial(each, each.result().orElseThrow(), tryOn(draft, each, part)));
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
