package org.residua.app.records;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** A specimen's tubes, and the steps that take them all. */
public final class Specimens {
  private final Database database;

  Specimens(Database database) {
    this.database = database;
  }

  /** The tubes of a case's specimen that are not voided, in order of import. */
  public List<CaseRecord> tubes(CaseRecord of) {
    return database.read(handle -> tubes(handle, of));
  }

  static List<CaseRecord> tubes(Handle handle, CaseRecord of) {
    return CaseRows.where(
        handle,
        "c.sample_id = ? AND c.state <> 'VOIDED' ORDER BY c.id",
        of.membership().specimen());
  }

  /** Reopens every signed tube of a case's specimen. The caller revises the case itself. */
  static void reopen(Change change, CaseRecord asked, String why) {
    for (CaseRecord tube : tubes(change.handle(), asked)) {
      change.run("UPDATE lab_case SET amendment = ? WHERE id = ?", why, tube.id());
      if (tube.state() == CaseState.SIGNED) {
        change.run("UPDATE lab_case SET state = 'AMENDED', note = ? WHERE id = ?", why, tube.id());
        change.audit(CaseState.AMENDED.toString(), tube.id(), why);
      }
      CaseRows.reidentify(change, tube.id());
    }
  }

  /** Takes back whatever stands in the chart for a tube that has just been voided. */
  static void withdraw(Change change, CaseRecord voided, String why) {
    if (voided.signedVersion() > 0) {
      Outbox.post(change, voided.id(), voided.signedVersion(), true);
    }
  }
}
