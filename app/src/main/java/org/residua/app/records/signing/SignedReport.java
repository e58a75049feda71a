package org.residua.app.records.signing;

import java.time.Instant;

/** One signed version of a case's report, and the three stored files that it froze. */
public record SignedReport(
    long caseId,
    int version,
    String pdfHash,
    String labelsHash,
    String recordHash,
    String signer,
    Instant signed) {}
