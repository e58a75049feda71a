package org.residua.app.workflow.lab;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Cases;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.ledger.TubeStaining;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.CarryOver;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Errand;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;

/** Screens a stored case, with what the lab knows: its patient's clones and the tubes before it. */
final class CaseScreener {
  /** A screening that is not stored yet. */
  record Trial(Analysis analysis, Optional<StoredModel> model, Recipe recipe, String diagnostic) {}

  private static final Flag OWN_CONTROL =
      new Flag(
          Flag.Kind.TRAINING_CONTROL,
          "The model was trained on this very tube as a normal one, so it cannot judge it. Check"
              + " the B cells yourself.");

  private final Store store;
  private final Assays assays;
  private final CaseReader reader;
  private final Supplier<Device> device;

  CaseScreener(Store store, Assays assays, Supplier<Device> device) {
    this.store = store;
    this.assays = assays;
    this.device = device;
    reader = new CaseReader(store, assays);
  }

  /** A case's first screening, with the approved model that matches it, or else with none. */
  CaseRecord screen(CaseRecord imported, Progress progress) {
    List<SourceFile> sources = store.cases().sources(imported.id());
    Trial trial = trial(imported, reader.recipeOf(imported), assays::matching, progress);
    return store.cases().screened(imported.id(), stored(trial, sources));
  }

  Trial trial(
      CaseRecord of,
      Recipe recipe,
      Function<Sample, Optional<StoredModel>> choice,
      Progress progress) {
    Sample sample = prepared(of, recipe, progress);
    Optional<StoredModel> model = choice.apply(sample);
    Limits limits = store.settings().read().limits();
    try (FileScreener screener = new FileScreener(model.map(assays::load), device.get(), limits)) {
      String diagnostic =
          model.isPresent() ? learnDiagnosis(screener, of, progress.part(0.2, 0.4)) : "";
      screener.readDatesAs(Dates.Order.of(store.settings().read()));
      heavyTubesBefore(of, progress.part(0.4, 0.4)).forEach(screener::ranEarlier);
      Analysis analysis =
          screener.screen(sample, of.identity(), of.acquisition(), progress.part(0.4, 1));
      if (model.filter(used -> taughtAsNormal(used, of)).isPresent()) {
        analysis = Analysis.of(analysis.screening().withFlag(OWN_CONTROL), limits);
      }
      return new Trial(analysis, model, recipe, diagnostic);
    }
  }

  private boolean taughtAsNormal(StoredModel model, CaseRecord tube) {
    return tube.identity().purpose() != Purpose.CONTROL
        && assays.trainingSet(model).members().stream()
            .anyMatch(member -> member.caseId() == tube.id() && member.part().normal());
  }

  private String learnDiagnosis(FileScreener screener, CaseRecord of, Progress progress) {
    if (of.identity().purpose() != Purpose.FOLLOW_UP) {
      return "";
    }
    PatientHistory history = PatientHistory.of(store, of.patient());
    Optional<CaseRecord> other = history.otherClone(of);
    Optional<CaseRecord> first =
        history.diagnoses(of).stream()
            .filter(tube -> learn(screener, tube, other.isPresent(), progress))
            .findFirst();
    Optional<CaseRecord> confirmed =
        other.filter(tube -> !first.equals(other) && learn(screener, tube, true, progress));
    return Stream.concat(first.stream(), confirmed.stream())
        .map(tube -> (tube.identity().accession() + " " + mention(tube)).strip())
        .collect(Collectors.joining(" and "));
  }

  /**
   * What a person made of a sample's cells outranks what a new search would. Once the patient is
   * known to have another clone, abnormal cells that nobody has named no longer stand for CLL.
   */
  private boolean learn(
      FileScreener screener, CaseRecord guide, boolean hasOtherClone, Progress progress) {
    StoredAnalysis stored = Objects.requireNonNull(guide.analysis());
    try {
      if (stored.edited() == null && !hasOtherClone) {
        screener.learn(prepared(guide, reader.recipeOf(guide), progress), progress);
        return true;
      }
      Analysis reviewed = reader.open(guide.id(), progress).analysis();
      List<FoundPopulation> clones =
          reviewed.clones().stream()
              .filter(each -> !hasOtherClone || each.role() != PopulationRole.SUSPECT)
              .toList();
      screener.learn(reviewed.screening().sample(), clones);
      return !clones.isEmpty();
    } catch (BadFileException _) {
      // Another panel, or no clone: the report then does not name that sample.
      return false;
    }
  }

  /** Whether every case that an analysis names as its guide is one of these. */
  static boolean guidedOnlyBy(String diagnostic, List<CaseRecord> cases) {
    return Stream.of(diagnostic.split("(?<=\\d\\)) and ", -1))
        .allMatch(guide -> cases.stream().anyMatch(each -> guide.endsWith(mention(each))));
  }

  /** How a stored analysis refers to the case that guided it. */
  static String mention(CaseRecord diagnosis) {
    return "(case " + diagnosis.id() + ")";
  }

  /**
   * The tubes run just before, each opened only if it held enough CLL cells to leave ten behind.
   */
  private Stream<Screening> heavyTubesBefore(CaseRecord of, Progress progress) {
    return store.worklist().runBefore(of, CarryOver.STRAIGHT_AFTER).stream()
        .filter(before -> before.result().filter(result -> result.cllCells() >= 1000).isPresent())
        .map(before -> reader.open(before.id(), progress).analysis().screening());
  }

  Cases.Screened stored(Trial trial, List<SourceFile> sources) {
    ScreeningFile file =
        ScreeningFile.of(trial.analysis().screening(), trial.recipe(), trial.diagnostic());
    return new Cases.Screened(
        sources,
        trial.model().map(StoredModel::id).orElse(null),
        store.files().put(file::writeTo),
        trial.analysis().result(),
        TubeStaining.of(trial.analysis().screening()));
  }

  private Sample prepared(CaseRecord of, Recipe recipe, Progress progress) {
    Runnable report = () -> progress.report("Reading case " + of.id(), 0);
    report.run();
    return Errand.await(() -> Preparation.prepare(reader.events(of, recipe)), report);
  }
}
