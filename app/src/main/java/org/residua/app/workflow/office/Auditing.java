package org.residua.app.workflow.office;

import java.util.List;
import org.residua.app.records.Store;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.upkeep.Verification;
import org.residua.engine.work.Progress;

/** Reads the audit trail, and checks the lab against it. */
public final class Auditing {

  private final Store store;

  public Auditing(Store store) {
    this.store = store;
  }

  /** Newest first. */
  public List<AuditEntry> latest(int most) {
    return store.audit().latest(Math.max(0, most));
  }

  public List<AuditEntry> ofCase(long id) {
    return store.audit().ofCase(id);
  }

  public Verification verify(Progress progress) {
    return store.verify(progress);
  }
}
