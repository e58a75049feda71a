package org.residua.app.records.filing;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;

/** The outside results of each patient. */
public final class ExternalResults {
  private final Database database;

  public ExternalResults(Database database) {
    this.database = database;
  }

  /** A patient's results, oldest first. */
  public List<ExternalResult> of(long patient) {
    return database.read(
        handle ->
            handle
                .select(
                    "SELECT * FROM external_result WHERE patient_id = ? AND withdrawn = 0"
                        + " ORDER BY collected, id",
                    patient)
                .map((row, _) -> result(row))
                .list());
  }

  /** Adds a result to the patient of a case, and gives its id. The result's own id is ignored. */
  public long add(Session session, CaseRecord ofPatient, ExternalResult result) {
    session.require("add an outside result");
    if (!(result.percent() > 0 && result.percent() <= 100)) {
      throw new Refusal("give a level, or else the limit of detection, above 0 and up to 100%");
    }
    String origin = Refusal.required(result.origin(), "the lab or method that gave the result");
    return database.change(
        session.login(),
        change -> {
          long id =
              change.insert(
                  "external_result",
                  "patient_id, collected, specimen, detected, percent, origin, withdrawn",
                  CaseRows.get(change.handle(), ofPatient.id()).patient(),
                  result.collected().toString(),
                  result.specimen().name(),
                  result.detected() ? 1 : 0,
                  result.percent(),
                  origin,
                  0);
          String level = (result.detected() ? "" : "below ") + result.percent() + "%";
          change.audit(
              "outside result added",
              ofPatient.id(),
              "number %d: %s on %s, from %s".formatted(id, level, result.collected(), origin));
          return id;
        });
  }

  /** Takes a mistyped result out of the trend. */
  public void withdraw(Session session, long id, String reason) {
    session.require("withdraw an outside result");
    String why = Refusal.required(reason, "a reason");
    database.apply(
        session.login(),
        change -> {
          String withdraw =
              "UPDATE external_result SET withdrawn = 1 WHERE id = ? AND withdrawn = 0";
          if (change.handle().execute(withdraw, id) == 0) {
            throw new Refusal("there is no outside result " + id);
          }
          change.audit("outside result withdrawn", "number " + id + ": " + why);
        });
  }

  private static ExternalResult result(ResultSet row) throws SQLException {
    return new ExternalResult(
        row.getLong("id"),
        LocalDate.parse(row.getString("collected")),
        Specimen.valueOf(row.getString("specimen")),
        row.getLong("detected") == 1,
        row.getDouble("percent"),
        row.getString("origin"));
  }
}
