package org.residua.app.records.ledger;

import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Database;

/** Reads the audit trail. Entries are written only as part of the change that they describe. */
public final class AuditTrail {
  private final Database database;

  public AuditTrail(Database database) {
    this.database = database;
  }

  /** The newest entries, newest first. */
  public List<AuditEntry> latest(int limit) {
    return list("SELECT * FROM audit ORDER BY seq DESC LIMIT ?", limit);
  }

  /** A case's whole history, oldest first. */
  public List<AuditEntry> ofCase(long caseId) {
    return list("SELECT * FROM audit WHERE case_id = ? ORDER BY seq", caseId);
  }

  /** What others than its analyst have changed in a case since it was last signed, oldest first. */
  public List<Alteration> alterations(CaseRecord of) {
    return Alteration.in(ofCase(of.id()), of);
  }

  /** Every entry, oldest first, without holding them all. Gives how many there were. */
  public long forEach(Consumer<AuditEntry> reader) {
    return database.snapshot(handle -> forEach(handle, reader));
  }

  /** Records something that changed no record, such as an export. */
  public void note(Session session, String action, long caseId, String detail) {
    database.apply(session.login(), change -> change.audit(action, caseId, detail));
  }

  public static long forEach(Handle handle, Consumer<AuditEntry> reader) {
    return handle
        .select("SELECT * FROM audit ORDER BY seq")
        .setFetchSize(1000)
        .map((row, _) -> AuditEntry.of(row))
        .forEachWithCount(reader);
  }

  private List<AuditEntry> list(String sql, long value) {
    return database.read(h -> h.select(sql, value).map((row, _) -> AuditEntry.of(row)).list());
  }
}
