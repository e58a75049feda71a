package org.residua.app.records.ledger;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Json;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.MrdResult;

/**
 * Keeps a flag on the open cases of a day whose control failed. A control may be imported before or
 * after them, so every change to a case ends here.
 */
final class ControlDays {
  private record Standing(RunOrder order, String failure) {}

  private ControlDays() {}

  /** Returns whether the case's own result was changed. */
  static boolean keep(Change change, CaseRecord tube) {
    boolean wasControl =
        change
            .handle()
            .select("SELECT 1 FROM staining WHERE case_id = ? AND control = 1", tube.id())
            .mapTo(int.class)
            .findOne()
            .isPresent();
    if (wasControl || tube.identity().purpose() == Purpose.CONTROL) {
      judge(change, RunSeries.of(tube), tube.id());
    }
    return flag(change, tube);
  }

  /** Judges a series' control runs anew, and flags or clears the days whose verdict changed. */
  static void judge(Change change, RunSeries series, long except) {
    Handle handle = change.handle();
    Map<Long, Standing> before = new HashMap<>();
    standings(handle, series, "").forEach(each -> before.put(each.order().caseId(), each));
    Set<LocalDate> days = new TreeSet<>();
    for (JudgedRun judged :
        JudgedRun.all(Stainings.controlRuns(handle, series), ReagentLots.of(handle, series))) {
      Standing now = new Standing(judged.run().order(), judged.failed() ? judged.failure() : "");
      long id = now.order().caseId();
      if (!now.equals(before.remove(id))) {
        change.run(
            "UPDATE staining SET control = 1, failure = ? WHERE case_id = ?", now.failure(), id);
        days.add(now.order().day());
        if (judged.failed()) {
          change.audit("control failed", id, now.failure());
        }
      }
    }
    before.forEach(
        (id, gone) -> {
          change.run("UPDATE staining SET control = 0, failure = '' WHERE case_id = ?", id);
          days.add(gone.order().day());
        });
    if (!days.isEmpty()) {
      String open =
          "c.cytometer = ? AND c.panel = ? AND c.state NOT IN ('SIGNED', 'VOIDED', 'IMPORTED')";
      for (CaseRecord each : CaseRows.where(handle, open, series.cytometer(), series.panel())) {
        if (each.id() != except && days.contains(RunOrder.of(each).day()) && flag(change, each)) {
          CaseRows.revise(change, each.id());
        }
      }
    }
  }

  private static boolean flag(Change change, CaseRecord tube) {
    StoredAnalysis analysis = tube.analysis();
    if (analysis == null || !tube.state().open()) {
      return false;
    }
    List<Flag> wanted = failureOver(change.handle(), tube).stream().toList();
    if (wanted.equals(analysis.controlFlags())) {
      return false;
    }
    MrdResult edited = analysis.edited();
    change.run(
        "UPDATE analysis SET automatic = ?, edited = ? WHERE id = ?",
        Json.write(with(wanted, analysis.automatic())),
        edited == null ? null : Json.write(with(wanted, edited)),
        analysis.id());
    change.audit(
        wanted.isEmpty() ? "control flag lifted" : "control flag raised",
        tube.id(),
        wanted.isEmpty() ? "" : wanted.getFirst().message());
    return true;
  }

  private static MrdResult with(List<Flag> control, MrdResult result) {
    return result.withFlags(
        Stream.concat(
                result.flags().stream().filter(flag -> flag.kind() != Flag.Kind.CONTROL_FAILED),
                control.stream())
            .toList());
  }

  /** A repeat that passes clears only the tubes that were run after it. */
  private static Optional<Flag> failureOver(Handle handle, CaseRecord tube) {
    RunOrder own = RunOrder.of(tube);
    Standing failed = null;
    for (Standing run : standings(handle, RunSeries.of(tube), own.day().toString())) {
      if (run.order().caseId() == tube.id()) {
        return Optional.of(
                Flag.of(Flag.Kind.CONTROL_FAILED, "This control run failed: %s.", run.failure()))
            .filter(_ -> !run.failure().isEmpty());
      }
      if (!run.failure().isEmpty()) {
        failed = run;
      } else if (failed != null
          && failed.order().time().isBefore(run.order().time())
          && run.order().time().isBefore(own.time())) {
        failed = null;
      }
    }
    return Optional.ofNullable(failed)
        .map(
            run ->
                Flag.of(
                    Flag.Kind.CONTROL_FAILED,
                    "The day's normal control (case %d) failed: %s.",
                    run.order().caseId(),
                    run.failure()));
  }

  private static List<Standing> standings(Handle handle, RunSeries series, String day) {
    return handle
        .select(
            "SELECT t.* FROM staining t JOIN lab_case c ON c.id = t.case_id WHERE t.control = 1"
                + " AND t.run_time LIKE ? AND c.cytometer = ? AND c.panel = ?",
            day + "%",
            series.cytometer(),
            series.panel())
        .map((row, _) -> new Standing(Stainings.order(row), row.getString("failure")))
        .stream()
        .sorted(Comparator.comparing(Standing::order))
        .toList();
  }
}
