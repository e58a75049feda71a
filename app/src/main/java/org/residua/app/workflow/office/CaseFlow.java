package org.residua.app.workflow.office;

import org.residua.app.records.CaseAction;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.Identity;
import org.residua.app.records.Policy;
import org.residua.app.records.Session;
import org.residua.app.records.Store;
import org.residua.app.records.User;

/** Takes a case from state to state, and corrects whose it is. */
public final class CaseFlow {

  private final Store store;

  public CaseFlow(Store store) {
    this.store = store;
  }

  public static boolean mayChange(User user, CaseRecord now) {
    return Policy.allows(user, CaseAction.EDIT, now);
  }

  public CaseRecord submit(Session session, CaseRecord seen) {
    return store.cases().submit(session, seen);
  }

  public CaseRecord sendBack(Session session, CaseRecord seen, String note) {
    return store.cases().sendBack(session, seen, note);
  }

  public CaseRecord amend(Session session, CaseRecord seen, String reason) {
    return store.cases().amend(session, seen, reason);
  }

  public CaseRecord correct(Session session, CaseRecord seen, Identity wanted, String reason) {
    return store.filing().correct(session, seen, wanted, reason);
  }

  /** Accepts a case's details in spite of a mismatch. */
  public CaseRecord overrule(Session session, CaseRecord seen, String reason) {
    return store.filing().overrule(session, seen, reason);
  }
}
