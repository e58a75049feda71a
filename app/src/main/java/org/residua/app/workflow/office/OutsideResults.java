package org.residua.app.workflow.office;

import org.residua.app.records.Store;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;

/** Puts other labs' results on a patient's trend, and takes them off. */
public final class OutsideResults {

  private final Store store;

  public OutsideResults(Store store) {
    this.store = store;
  }

  /** Returns the result's number. */
  public long add(Session session, CaseRecord ofPatient, ExternalResult result) {
    return store.externalResults().add(session, ofPatient, result);
  }

  public void withdraw(Session session, long number, String reason) {
    store.externalResults().withdraw(session, number, reason);
  }
}
