package org.residua.app.records;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Everything that a signature stands for, kept as a JSON file. Messages about a report are made
 * from this, never from the live records.
 *
 * @param patient the lab's own number for the patient
 * @param wording the result in the sentences of the report
 * @param signed an ISO instant
 */
public record SignedRecord(
    int format,
    long caseId,
    int version,
    long patient,
    Identity identity,
    boolean simulated,
    List<SourceFile> sources,
    StoredAnalysis analysis,
    List<String> wording,
    String modelHash,
    String software,
    LabSettings settings,
    String analyst,
    String signer,
    String signerName,
    String signed,
    String comment,
    String amendment) {
  static final int FORMAT = 1;

  static SignedRecord read(FileStore files, String hash) {
    return Json.read(new String(files.read(hash), StandardCharsets.UTF_8), SignedRecord.class);
  }
}
