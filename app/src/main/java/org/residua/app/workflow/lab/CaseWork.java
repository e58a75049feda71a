package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.Cases;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.ledger.TubeStaining;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.engine.compute.Device;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;
import org.residua.engine.work.Errand;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.MatrixFile;

/** Opens, screens and corrects cases. */
public final class CaseWork {
  /** A screening that is not stored yet. */
  record Trial(Analysis analysis, Optional<StoredModel> model, Recipe recipe, String diagnostic) {}

  private static final Flag OWN_CONTROL =
      new Flag(
          Flag.Kind.TRAINING_CONTROL,
          "The model was trained on this very tube as a normal one, so it cannot judge it. Check"
              + " the B cells yourself.");

  private final Store store;
  private final Assays assays;
  private final Supplier<Device> device;

  CaseWork(Store store, Assays assays, Supplier<Device> device) {
    this.store = store;
    this.assays = assays;
    this.device = device;
  }

  /** A screened case as it stands now, with its stored automatic result and edits. */
  public OpenCase open(long id, Progress progress) {
    CaseRecord now = store.cases().get(id);
    StoredAnalysis stored = now.analysis();
    if (stored == null) {
      throw new Refusal("case " + id + " has no result. " + now.summary());
    }
    progress.report("Opening the case", 0);
    ScreeningFile file = ScreeningFile.read(store.files().verified(stored.screeningHash()));
    Recipe recipe = file.header().recipe();
    EventTable table =
        file.header().format() == 1
            ? recipe.applyTo(CaseFiles.asFirstReleased(store, now).toList())
            : events(now, recipe);
    progress.report("Opening the case", 0.4);
    Optional<StoredModel> model = Optional.ofNullable(stored.modelId()).map(store.models()::get);
    Screening screening = file.on(Preparation.prepare(table), model.map(assays::load));
    for (Flag flag : stored.controlFlags()) {
      screening = screening.withFlag(flag);
    }

    List<AuthoredEdit> edits = historyOf(stored);
    Analysis analysis =
        Analysis.restored(screening, table, stored.automatic(), edits, now.result().orElseThrow());
    return withTemplate(now, analysis, model, recipe, file.header().diagnostic());
  }

  private OpenCase withTemplate(
      CaseRecord now,
      Analysis plain,
      Optional<StoredModel> model,
      Recipe recipe,
      String diagnostic) {
    TemplateVersion version = new AssayTemplates(store).of(now, model);
    Gating gates = version.template().gatesFor(plain.screening().sample(), plain.readout());
    return new OpenCase(
        now,
        version.number() == 0 ? plain : plain.withTemplate(gates),
        model,
        recipe,
        diagnostic,
        version);
  }

  /** Stores these edits in place of the case's own. That is also undo, redo and reset. */
  public OpenCase save(Session session, OpenCase open, List<Edit> edits) {
    List<Edit> before = open.analysis().edits();
    if (before.equals(edits)) {
      return open;
    }
    List<Edit> matrix = open.analysis().matrixEdit();
    if (!matrix.isEmpty() && !edits.stream().limit(1).toList().equals(matrix)) {
      if (!edits.isEmpty()) {
        throw new Refusal("undo the change of matrix by itself, and then edit the case");
      }
      return open(
          MatrixEdit.undo(store, session, open.record(), (Edit.ChangeMatrix) matrix.getFirst())
              .id(),
          Progress.NONE);
    }
    Analysis changed = open.analysis().withEdits(edits, session.user().name());
    String hash = store.files().put(out -> EditsFile.write(changed.history(), out));
    MrdResult result = changed.corrections().isEmpty() ? null : changed.result();
    CaseRecord after =
        store
            .cases()
            .edited(session, open.record(), hash, result, EditWording.between(before, edits));
    return new OpenCase(
        after, changed, open.model(), open.recipe(), open.diagnostic(), open.template());
  }

  /**
   * Screens a case again and sets its edits aside, but for its drawn gates. A changed matrix is an
   * edit that can be undone. A changed channel map is remembered for the panel's later files.
   *
   * @param model an approved model; if absent, the one that matches the file, or else the last used
   */
  public OpenCase rescreen(
      Session session,
      CaseRecord seen,
      Recipe recipe,
      Optional<StoredModel> model,
      Progress progress) {
    Policy.require(session.require("screen a case again"), CaseAction.RESCREEN, seen);
    if (model.filter(chosen -> chosen.state() != StoredModel.State.APPROVED).isPresent()) {
      throw new Refusal(model.get().title() + " is not approved");
    }
    Optional<StoredModel> last =
        Optional.ofNullable(seen.analysis())
            .map(StoredAnalysis::modelId)
            .map(store.models()::get)
            .filter(used -> used.state() == StoredModel.State.APPROVED);
    List<SourceFile> sources = store.cases().sources(seen.id());
    List<Edit> kept =
        new ArrayList<>(
            MatrixEdit.between(seen, recipeOf(seen), recipe, each -> events(seen, each)).stream()
                .toList());
    kept.addAll(gatesOf(seen, !kept.isEmpty()));
    Trial trial =
        trial(
            seen,
            recipe,
            sample -> model.or(() -> assays.matching(sample)).or(() -> last),
            progress);
    boolean remapped = !recipe.channels().equals(recipeOf(seen).channels());
    CaseRecord after = store.cases().rescreened(session, seen, stored(trial, sources));
    if (remapped) {
      store.channelMaps().put(session, seen.acquisition().panel(), recipe.channels());
    }
    OpenCase anew =
        Objects.requireNonNull(after.analysis()).controlFlags().isEmpty()
            ? withTemplate(after, trial.analysis(), trial.model(), recipe, trial.diagnostic())
            : open(after.id(), progress);
    try {
      return save(session, anew, kept);
    } catch (IllegalArgumentException _) {
      // A gate with a role lay under a population that the new screening lacks.
      kept.removeIf(edit -> !(edit instanceof Edit.ChangeMatrix));
      kept.addAll(gatesOf(seen, false));
      return save(session, anew, kept);
    }
  }

  /** A case's drawn gates and plots as they stand. Shapes outlast a screening, unlike lassos. */
  private List<Edit> gatesOf(CaseRecord of, boolean withRoles) {
    Map<Class<?>, Edit> last = new LinkedHashMap<>();
    for (AuthoredEdit each : historyOf(of.analysis())) {
      if (each.edit() instanceof Edit.SetGates(Gating gates, _)) {
        last.put(
            Edit.SetGates.class,
            new Edit.SetGates(
                withRoles ? gates : gates.withRoles(Map.of()), "kept the drawn gates"));
      } else if (each.edit() instanceof Edit.SetLayout) {
        last.put(Edit.SetLayout.class, each.edit());
      }
    }
    return List.copyOf(last.values());
  }

  List<AuthoredEdit> historyOf(@Nullable StoredAnalysis stored) {
    return Optional.ofNullable(stored)
        .map(StoredAnalysis::editsHash)
        .map(store.files()::verified)
        .map(EditsFile::read)
        .orElse(List.of());
  }

  /** The recipe of a case's analysis or, before it has one, the lab's for its panel and its day. */
  public Recipe recipeOf(CaseRecord of) {
    StoredAnalysis stored = of.analysis();
    return stored == null
        ? LabRecipe.of(store, of)
        : ScreeningFile.readHeader(store.files().verified(stored.screeningHash())).recipe();
  }

  /** The populations that a case's screening found, without reading its events. */
  public List<PopulationSummary> populationsOf(CaseRecord of) {
    StoredAnalysis stored = of.analysis();
    return stored == null
        ? List.of()
        : ScreeningFile.readHeader(store.files().verified(stored.screeningHash())).populations();
  }

  /** A case's events under a recipe, pooled but not yet compensated or gated. */
  public EventTable events(CaseRecord of, Recipe recipe) {
    return recipe.applyTo(CaseFiles.of(store, of).toList());
  }

  /** A recipe with the matrix in a CSV file, laid onto a case's channels. */
  public Recipe withMatrixFrom(Path csv, Recipe recipe, CaseRecord of) {
    return new Recipe(
        recipe.channels(), MatrixFile.read(csv, events(of, Recipe.PLAIN)), MatrixFile.origin(csv));
  }

  /** A case's first screening, with the approved model that matches it, or else with none. */
  CaseRecord screen(CaseRecord imported, Progress progress) {
    List<SourceFile> sources = store.cases().sources(imported.id());
    Trial trial = trial(imported, recipeOf(imported), assays::matching, progress);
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
      heavyTubeBefore(of, progress.part(0.4, 0.4)).ifPresent(screener::ranEarlier);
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
        screener.learn(prepared(guide, recipeOf(guide), progress), progress);
        return true;
      }
      Analysis reviewed = open(guide.id(), progress).analysis();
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

  /** The tube run just before, opened only if it held enough CLL cells to leave ten behind. */
  private Optional<Screening> heavyTubeBefore(CaseRecord of, Progress progress) {
    return store
        .worklist()
        .runBefore(of)
        .filter(before -> before.result().filter(result -> result.cllCells() >= 1000).isPresent())
        .map(before -> open(before.id(), progress).analysis().screening());
  }

  private Cases.Screened stored(Trial trial, List<SourceFile> sources) {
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
    return Errand.await(() -> Preparation.prepare(events(of, recipe)), report);
  }
}
