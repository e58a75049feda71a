package org.residua.app.records.assay;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.spillover.DetectorMatrix;
import org.residua.fcs.Sha256;

/** Each cytometer's saved matrices. One can be withdrawn, but never changed. */
public final class DatedMatrices {
  private static final int MOST_DAYS = 366;

  private final Database database;

  public DatedMatrices(Database database) {
    this.database = database;
  }

  /** The one that was saved last comes first. */
  public List<DatedMatrix> of(String cytometer) {
    return database.read(
        handle ->
            handle
                .select(
                    "SELECT id, first_day, last_day, content, origin, saved_by, withdrawn FROM"
                        + " dated_matrix WHERE cytometer = ? ORDER BY id DESC",
                    cytometer)
                .map(
                    (row, _) ->
                        new DatedMatrix(
                            row.getLong(1),
                            cytometer,
                            LocalDate.parse(row.getString(2)),
                            LocalDate.parse(row.getString(3)),
                            Json.read(row.getString(4), DetectorMatrix.class),
                            row.getString(5),
                            row.getString(6),
                            row.getLong(7) != 0))
                .list());
  }

  public DatedMatrix add(
      Session session,
      String cytometer,
      LocalDate firstDay,
      LocalDate lastDay,
      DetectorMatrix matrix,
      String origin) {
    User user = session.require("save a matrix");
    if (cytometer.isBlank()) {
      throw new Refusal("the file does not name its cytometer, so no matrix can be saved for it");
    }
    if (lastDay.isBefore(firstDay) || ChronoUnit.DAYS.between(firstDay, lastDay) >= MOST_DAYS) {
      throw new Refusal("the last day must be the first, or up to a year after it");
    }
    String content = Json.write(matrix);
    return database.change(
        session.login(),
        change -> {
          long id =
              change.insert(
                  "dated_matrix",
                  "cytometer, first_day, last_day, content, origin, saved_by, withdrawn",
                  cytometer,
                  firstDay.toString(),
                  lastDay.toString(),
                  content,
                  origin,
                  user.name(),
                  0);
          DatedMatrix saved =
              new DatedMatrix(id, cytometer, firstDay, lastDay, matrix, origin, user.name(), false);
          change.audit(
              "matrix saved",
              "%s: %s, made %s (SHA-256 %.12s)"
                  .formatted(
                      cytometer,
                      saved.title(),
                      origin,
                      Sha256.of(content.getBytes(StandardCharsets.UTF_8))));
          return saved;
        });
  }

  /** No later screening takes it. Analyses already made keep the matrix that they used. */
  public void withdraw(Session session, DatedMatrix matrix) {
    session.require("withdraw a matrix");
    database.apply(
        session.login(),
        change -> {
          change.run("UPDATE dated_matrix SET withdrawn = 1 WHERE id = ?", matrix.id());
          change.audit("matrix withdrawn", matrix.cytometer() + ": " + matrix.title());
        });
  }

  /** The cases that its cytometer ran on its days, in the order of the run. */
  public List<CaseRecord> run(DatedMatrix matrix) {
    return database.read(
        handle ->
            CaseRows.where(
                handle,
                "c.cytometer = ? AND c.acquired >= ? AND c.acquired < ? ORDER BY c.acquired",
                matrix.cytometer(),
                matrix.firstDay().toString(),
                matrix.lastDay().plusDays(1).toString()));
  }
}
