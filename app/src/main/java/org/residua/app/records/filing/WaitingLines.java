package org.residua.app.records.filing;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;

/**
 * The lines of sample sheets whose files have not come. A cancelled tube's name is given to another
 * patient's tube on the next day, so such a line is trusted only for the day that it waited on.
 */
public final class WaitingLines {
  /** The keys of a line and of its sheet. */
  public record Listing(String line, String sheet) {}

  private final Database database;

  public WaitingLines(Database database) {
    this.database = database;
  }

  /** Notes that these lines have no file today, unless they have had one or wait already. */
  public void note(Session session, List<Listing> lines) {
    session.require("import a file");
    if (lines.isEmpty()) {
      return;
    }
    String insert =
        "INSERT INTO waiting_line SELECT ?, ?, ?, ''"
            + " WHERE NOT EXISTS (SELECT 1 FROM sheet_line WHERE line_key = ?)"
            + " ON CONFLICT DO NOTHING";
    database.apply(
        session.login(),
        change -> {
          try (PreparedBatch batch = change.handle().prepareBatch(insert)) {
            String today = change.today().toString();
            lines.forEach(each -> batch.add(each.line(), each.sheet(), today, each.line()));
            batch.execute();
          }
        });
  }

  /**
   * Whether a tube was run on a later day than the one on which its line waited for it. A line that
   * says that the sample came on the day of the run was written for that run.
   */
  public boolean isLeftOver(String line, Identity listed, Acquisition run) {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    Optional<LocalDate> ran = dayOf(run);
    LocalDate day = ran.orElse(today);
    if (listed.date(Field.COLLECTED).equals(Optional.of(day))
        || listed.date(Field.RECEIVED).equals(Optional.of(day))) {
      return false;
    }
    // A cytometer's clock may be ahead of this PC's, so each is held against its own.
    String earlier =
        "SELECT count(*) FROM waiting_line WHERE line_key = ?"
            + " AND (since < ? OR (missed_run <> '' AND missed_run < ?))";
    String byPc = (day.isAfter(today) ? today : day).toString();
    String byCytometer = ran.map(LocalDate::toString).orElse("");
    return database.read(h -> h.select(earlier, line, byPc, byCytometer).mapTo(int.class).one())
        > 0;
  }

  /** One of a sheet's tubes has come, which tells the lines that still wait their run's day. */
  static void ranWithout(Change change, String sheet, Acquisition run) {
    dayOf(run)
        .ifPresent(
            day ->
                change.run(
                    "UPDATE waiting_line SET missed_run = ? WHERE sheet_key = ? AND missed_run ="
                        + " ''",
                    day.toString(),
                    sheet));
  }

  private static Optional<LocalDate> dayOf(Acquisition run) {
    return Optional.ofNullable(run.time()).map(LocalDateTime::toLocalDate);
  }
}
