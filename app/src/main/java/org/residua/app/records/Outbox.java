package org.residua.app.records;

import java.util.List;

/** The messages that are owed. One is posted with its signature, so a crash cannot lose it. */
public final class Outbox {
  /** A version of a report to send, or to take back. */
  public record Letter(long id, long caseId, int version, boolean voided) {}

  private final Database database;

  Outbox(Database database) {
    this.database = database;
  }

  static void post(Change change, long caseId, int version, boolean voided) {
    if (!Settings.read(change.handle()).get(Setting.HL7_FOLDER).isEmpty()) {
      change.insert("outbox", "case_id, version, voided", caseId, version, voided ? 1 : 0);
    }
  }

  /** Oldest first, the order in which they must arrive. */
  public List<Letter> waiting() {
    return database.read(
        handle ->
            handle
                .select("SELECT id, case_id, version, voided FROM outbox ORDER BY id")
                .map(
                    (r, _) -> new Letter(r.getLong(1), r.getLong(2), r.getInt(3), r.getInt(4) == 1))
                .list());
  }

  public void sent(Letter letter, String fileNames) {
    database.apply(
        Cases.AUTOMATIC,
        change -> {
          change.run(
              "DELETE FROM outbox WHERE id = ? AND case_id = ? AND version = ? AND voided = ?",
              letter.id(),
              letter.caseId(),
              letter.version(),
              letter.voided() ? 1 : 0);
          change.audit("message written", letter.caseId(), fileNames);
        });
  }
}
