package org.residua.app.workflow.office;

import java.util.List;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;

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

  /** Leaves a note for the reviewer, or takes it away if it is empty. */
  public CaseRecord handOver(Session session, CaseRecord seen, String note) {
    return store.specimens().handOver(session, seen, note);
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

  /** Corrects one mislabelled tube, and leaves the other tubes of its sample as they are. */
  public CaseRecord correctTube(Session session, CaseRecord seen, Identity wanted, String reason) {
    return store.filing().correctTube(session, seen, wanted, reason);
  }

  /** The latest case of each patient who may be the same person as this case's. */
  public List<CaseRecord> lookAlikes(CaseRecord of) {
    return store.patients().lookAlikes(of);
  }

  /** Gives all that one case's patient has to the patient with this ID. */
  public CaseRecord mergePatient(Session session, CaseRecord seen, String intoId, String reason) {
    return store.patients().merge(session, seen, store.patients().latestCaseOf(intoId), reason);
  }

  /** The other way round: the case's own patient stays. */
  public CaseRecord mergeIntoPatient(
      Session session, CaseRecord seen, String otherId, String reason) {
    store.patients().merge(session, store.patients().latestCaseOf(otherId), seen, reason);
    return store.cases().get(seen.id());
  }

  /** Records why this user changed a result. */
  public CaseRecord explain(Session session, CaseRecord seen, String reason) {
    return store.cases().explain(session, seen, reason);
  }

  /** Accepts a case's details in spite of a mismatch. */
  public CaseRecord overrule(Session session, CaseRecord seen, String reason) {
    return store.filing().overrule(session, seen, reason);
  }
}
