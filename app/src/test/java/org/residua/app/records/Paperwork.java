package org.residua.app.records;

import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;

/** Screens and signs with made-up results and documents, for tests outside this package. */
public record Paperwork(Store store, Staff staff) {
  public CaseRecord screen(CaseRecord imported, int cllCells) {
    return new MadeUpCases(store, staff).screen(imported, cllCells);
  }

  public void sign(Session signer, CaseRecord seen) {
    new MadeUpCases(store, staff).sign(signer, seen, "Seen.");
  }
}
