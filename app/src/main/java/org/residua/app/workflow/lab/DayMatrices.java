package org.residua.app.workflow.lab;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.residua.app.records.Store;
import org.residua.app.records.assay.DatedMatrix;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Edit;
import org.residua.engine.spillover.DetectorMatrix;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** A cytometer's saved matrices, and their use on the cases of a day's run. */
public final class DayMatrices {
  private final Store store;
  private final CaseWork cases;

  /** What became of one case of the run, as a sentence. */
  public record RunOutcome(CaseRecord record, boolean screened, String words) {}

  DayMatrices(Store store, CaseWork cases) {
    this.store = store;
    this.cases = cases;
  }

  /** Those of a case's cytometer, the last saved first. */
  public List<DatedMatrix> of(CaseRecord record) {
    return store.matrices().of(record.acquisition().cytometer());
  }

  /** From now on, that cytometer's tubes of these days are first screened with it. */
  public DatedMatrix save(
      Session session,
      CaseRecord from,
      LocalDate firstDay,
      LocalDate lastDay,
      DetectorMatrix matrix,
      String origin) {
    return store
        .matrices()
        .add(session, from.acquisition().cytometer(), firstDay, lastDay, matrix, origin);
  }

  public void withdraw(Session session, DatedMatrix matrix) {
    store.matrices().withdraw(session, matrix);
  }

  /**
   * Screens the matrix's run again. A case that a person has corrected, or that is past their
   * hands, is left as it is, since screening would set that work aside.
   */
  public List<RunOutcome> apply(Session session, DatedMatrix saved, Progress progress) {
    List<CaseRecord> run =
        store.matrices().run(saved).stream()
            .filter(each -> each.state() != CaseState.VOIDED)
            .toList();
    List<RunOutcome> outcomes = new ArrayList<>();
    for (int i = 0; i < run.size(); i++) {
      CaseRecord now = store.cases().get(run.get(i).id());
      try {
        outcomes.add(
            apply(
                session,
                saved,
                now,
                progress.part(i / (double) run.size(), (i + 1.0) / run.size())));
      } catch (Refusal.Outage e) {
        throw e;
      } catch (Refusal | BadFileException e) {
        outcomes.add(left(now, Failures.describe(e)));
      }
    }
    return outcomes;
  }

  private RunOutcome apply(Session session, DatedMatrix saved, CaseRecord now, Progress progress) {
    StoredAnalysis stored = now.analysis();
    if (stored == null) {
      return new RunOutcome(now, false, "Waits to be screened, and will take the matrix then.");
    }
    Recipe recipe = cases.recipeOf(now);
    if (recipe.matrixOrigin().equals(LabRecipe.origin(saved))) {
      return new RunOutcome(now, false, "Has this matrix already.");
    }
    if (!now.state().open() || now.state() == CaseState.SUBMITTED || now.signedVersion() > 0) {
      return left(now, "it is " + now.state());
    }
    if (cases.historyOf(stored).stream()
        .map(AuthoredEdit::edit)
        .anyMatch(DayMatrices::wouldBeLost)) {
      return left(now, "it has corrections by hand. Open it, and load the saved matrix there");
    }
    EventTable tube = cases.events(now, recipe.withMatrix(null));
    Optional<String> objection = saved.matrix().objection(tube);
    if (objection.isPresent()) {
      return left(now, objection.get());
    }
    CaseRecord after =
        cases
            .rescreen(session, now, LabRecipe.with(recipe, saved, tube), Optional.empty(), progress)
            .record();
    return new RunOutcome(after, true, "Screened again. " + after.summary());
  }

  private static boolean wouldBeLost(Edit edit) {
    return !(edit instanceof Edit.ChangeMatrix
        || edit instanceof Edit.SetGates
        || edit instanceof Edit.SetLayout);
  }

  private static RunOutcome left(CaseRecord record, String why) {
    return new RunOutcome(record, false, "Left as it is: " + why + ".");
  }
}
