package org.residua.app.records.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.quality.Staining;

/** The staining of every screened tube, and the acceptance of failed control runs. */
public final class Stainings {
  private static final String OF_SERIES =
      "SELECT c.*, t.* FROM ("
          + CaseRows.SELECT
          + ") c JOIN staining t ON t.case_id = c.id WHERE c.cytometer = ? AND c.panel = ?"
          + " AND c.state NOT IN ('VOIDED', 'IMPORTED') AND ";

  private final Database database;

  public Stainings(Database database) {
    this.database = database;
  }

  /** The series that have runs, the most recently used first. */
  public List<RunSeries> series() {
    return database.read(
        handle ->
            handle
                .select(
                    "SELECT c.cytometer, c.panel FROM staining t JOIN lab_case c ON c.id ="
                        + " t.case_id JOIN sample s ON s.id = c.sample_id WHERE c.state <> 'VOIDED'"
                        + " AND s.purpose <> 'SET_UP' GROUP BY c.cytometer, c.panel ORDER BY"
                        + " max(c.id) DESC")
                .map((row, _) -> new RunSeries(row.getString(1), row.getString(2)))
                .list());
  }

  /** Oldest first. */
  public List<StainedRun> controlRuns(RunSeries series) {
    return database.read(handle -> controlRuns(handle, series));
  }

  /** The newest patients' tubes, oldest first. */
  public List<StainedRun> patientTubes(RunSeries series, int most) {
    String newest = "c.purpose NOT IN ('CONTROL', 'SET_UP') ORDER BY c.id DESC LIMIT " + most;
    return database.read(handle -> runs(handle, series, newest, "as_patient"));
  }

  /** A case's staining as a control's would be read; absent if an earlier release screened it. */
  public Optional<Staining> asControl(long id) {
    return database.read(
        handle ->
            handle
                .select("SELECT as_control FROM staining WHERE case_id = ?", id)
                .mapTo(String.class)
                .findOne()
                .map(text -> Json.read(text, Staining.class)));
  }

  /** For a case that an earlier release screened. */
  public void add(CaseRecord tube, TubeStaining staining) {
    database.apply(
        AuditEntry.AUTOMATIC,
        change -> {
          put(change, tube.id(), staining);
          change.audit("staining measured", tube.id(), "");
          ControlDays.judge(change, RunSeries.of(tube), AuditEntry.NO_CASE);
        });
  }

  /** Lifts the flag from the cases of a failed control's day. The run stays out of the limits. */
  public void accept(Session session, long id, String reason) {
    session.require("accept a failed control run", Role.REVIEWER);
    String why = Refusal.required(reason, "a reason");
    database.apply(
        session.login(),
        change -> {
          String accept = "UPDATE staining SET accepted = ? WHERE case_id = ? AND failure <> ''";
          if (change.handle().execute(accept, session.user().name() + ": " + why, id) == 0) {
            throw new Refusal("case " + id + " is not a failed control run");
          }
          change.audit("control accepted", id, why);
          ControlDays.judge(
              change, RunSeries.of(CaseRows.get(change.handle(), id)), AuditEntry.NO_CASE);
        });
  }

  public static void put(Change change, long id, TubeStaining staining) {
    change.run(
        "INSERT INTO staining (case_id, run_time, as_control, as_patient) VALUES (?, ?, ?, ?)"
            + " ON CONFLICT (case_id) DO UPDATE SET as_control = excluded.as_control,"
            + " as_patient = excluded.as_patient",
        id,
        RunOrder.of(CaseRows.get(change.handle(), id)).time().toString(),
        Json.write(staining.asControl()),
        Json.write(staining.asPatient()));
  }

  static List<StainedRun> controlRuns(Handle handle, RunSeries series) {
    return runs(handle, series, "c.purpose = 'CONTROL'", "as_control");
  }

  static RunOrder order(ResultSet row) throws SQLException {
    return new RunOrder(LocalDateTime.parse(row.getString("run_time")), row.getLong("case_id"));
  }

  private static List<StainedRun> runs(
      Handle handle, RunSeries series, String which, String column) {
    return handle
        .select(OF_SERIES + which, series.cytometer(), series.panel())
        .map(
            (row, _) ->
                new StainedRun(
                    CaseRows.of(row),
                    order(row),
                    Json.read(row.getString(column), Staining.class),
                    row.getString("accepted")))
        .stream()
        .sorted(Comparator.comparing(StainedRun::order))
        .toList();
  }
}
