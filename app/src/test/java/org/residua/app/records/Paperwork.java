package org.residua.app.records;

/** Screens and signs with made-up results and documents, for tests outside this package. */
public record Paperwork(Store store, Staff staff) {
  public CaseRecord screen(CaseRecord imported, int cllCells) {
    return new MadeUpCases(store, staff).screen(imported, cllCells);
  }

  public void sign(Session signer, CaseRecord seen) {
    new MadeUpCases(store, staff).sign(signer, seen, "Seen.");
  }
}
