package org.residua.app.records.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;

/** The reagent lots of each series of runs. */
public final class ReagentLots {
  private final Database database;

  public ReagentLots(Database database) {
    this.database = database;
  }

  /** In their order of use. */
  public List<ReagentLot> of(RunSeries series) {
    return database.read(handle -> of(handle, series));
  }

  /** Its runs are judged by the old lot's limits until it is accepted. */
  public ReagentLot add(
      Session session, RunSeries series, String marker, String lot, RunOrder first) {
    session.require("record a reagent lot");
    String name = Refusal.required(lot, "the lot's number");
    return database.change(
        session.login(),
        change -> {
          long id =
              change.insert(
                  "reagent_lot",
                  "cytometer, panel, marker, lot, first_time, first_case, accepted_by, withdrawn",
                  series.cytometer(),
                  series.panel(),
                  marker,
                  name,
                  first.time().toString(),
                  first.caseId(),
                  "",
                  0);
          ReagentLot added = get(change.handle(), id);
          change.audit("lot recorded", added.title() + ", from case " + first.caseId());
          return added;
        });
  }

  /** Makes the lot's own level the target of its charts. */
  public ReagentLot accept(Session session, long id, String reason) {
    session.require("accept a reagent lot", Role.REVIEWER);
    return change(session, id, "lot accepted", reason, "accepted_by = ?", session.login());
  }

  /** Takes back a lot that was recorded by mistake. */
  public ReagentLot withdraw(Session session, long id, String reason) {
    if (database.read(handle -> get(handle, id)).acceptedBy().isEmpty()) {
      session.require("withdraw a reagent lot");
    } else {
      session.require("withdraw an accepted reagent lot", Role.REVIEWER);
    }
    return change(session, id, "lot withdrawn", reason, "withdrawn = ?", 1);
  }

  static List<ReagentLot> of(Handle handle, RunSeries series) {
    return handle
        .select(
            "SELECT * FROM reagent_lot WHERE cytometer = ? AND panel = ? AND withdrawn = 0 ORDER BY"
                + " id",
            series.cytometer(),
            series.panel())
        .map((row, _) -> lot(row))
        .stream()
        .sorted(Comparator.comparing(ReagentLot::first))
        .toList();
  }

  private ReagentLot change(
      Session session, long id, String action, String reason, String assignment, Object value) {
    String why = Refusal.required(reason, "a reason");
    return database.change(
        session.login(),
        change -> {
          ReagentLot lot = get(change.handle(), id);
          change.run("UPDATE reagent_lot SET " + assignment + " WHERE id = ?", value, id);
          change.audit(action, lot.title() + ": " + why);
          ControlDays.judge(change, lot.series(), AuditEntry.NO_CASE);
          return lot;
        });
  }

  private static ReagentLot get(Handle handle, long id) {
    return handle
        .select("SELECT * FROM reagent_lot WHERE id = ? AND withdrawn = 0", id)
        .map((row, _) -> lot(row))
        .findOne()
        .orElseThrow(() -> new Refusal("there is no reagent lot " + id));
  }

  private static ReagentLot lot(ResultSet row) throws SQLException {
    return new ReagentLot(
        row.getLong("id"),
        new RunSeries(row.getString("cytometer"), row.getString("panel")),
        row.getString("marker"),
        row.getString("lot"),
        new RunOrder(LocalDateTime.parse(row.getString("first_time")), row.getLong("first_case")),
        row.getString("accepted_by"));
  }
}
