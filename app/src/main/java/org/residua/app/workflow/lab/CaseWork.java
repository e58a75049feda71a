package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;
import org.residua.engine.result.MrdResult;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationSummary;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.MatrixFile;

/** Opens and corrects cases, and screens them again. */
public final class CaseWork {
  private final Store store;
  private final Assays assays;
  private final CaseReader reader;
  private final CaseScreener screener;

  CaseWork(Store store, Assays assays, CaseScreener screener) {
    this.store = store;
    this.assays = assays;
    this.screener = screener;
    reader = new CaseReader(store, assays);
  }

  /** A screened case as it stands now, with its stored automatic result and edits. */
  public OpenCase open(long id, Progress progress) {
    return reader.open(id, progress);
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
    CaseScreener.Trial trial =
        screener.trial(
            seen,
            recipe,
            sample -> model.or(() -> assays.matching(sample)).or(() -> last),
            progress);
    boolean remapped = !recipe.channels().equals(recipeOf(seen).channels());
    CaseRecord after = store.cases().rescreened(session, seen, screener.stored(trial, sources));
    if (remapped) {
      store.channelMaps().put(session, seen.acquisition().panel(), recipe.channels());
    }
    // The trial lacks the events before compensation, which imported gates may ask for.
    OpenCase anew = open(after.id(), progress);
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
    for (AuthoredEdit each : reader.historyOf(of.analysis())) {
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

  List<AuthoredEdit> historyOf(StoredAnalysis stored) {
    return reader.historyOf(stored);
  }

  /** The recipe of a case's analysis or, before it has one, the lab's for its panel and its day. */
  public Recipe recipeOf(CaseRecord of) {
    return reader.recipeOf(of);
  }

  /** A case's events under a recipe, pooled but not yet compensated or gated. */
  public EventTable events(CaseRecord of, Recipe recipe) {
    return reader.events(of, recipe);
  }

  /** The populations that a case's screening found, without reading its events. */
  public List<PopulationSummary> populationsOf(CaseRecord of) {
    StoredAnalysis stored = of.analysis();
    return stored == null
        ? List.of()
        : ScreeningFile.readHeader(store.files().verified(stored.screeningHash())).populations();
  }

  /** A recipe with the matrix in a CSV file, laid onto a case's channels. */
  public Recipe withMatrixFrom(Path csv, Recipe recipe, CaseRecord of) {
    return new Recipe(
        recipe.channels(), MatrixFile.read(csv, events(of, Recipe.PLAIN)), MatrixFile.origin(csv));
  }
}
