package org.residua.app.records.signing;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Json;

/**
 * Everything that a signature stands for, kept as a JSON file. Messages about a report are made
 * from this, never from the live records. Its case, sources and analysis are the level tube's.
 *
 * @param patient the lab's own number for the patient
 * @param wording the result in the sentences of the report
 * @param signed an ISO instant
 * @param specimen absent from format 1, whose cases were signed one by one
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
    String amendment,
    @Nullable Whole specimen) {
  static final int FORMAT = 2;

  /** A tube that was signed beside that of the level. */
  public record Supporting(
      long caseId,
      List<SourceFile> sources,
      StoredAnalysis analysis,
      String modelHash,
      String analyst) {}

  /** The rest of a specimen's report. */
  public record Whole(List<Supporting> tubes, Narrative narrative) {}

  public List<Supporting> supporting() {
    return specimen == null ? List.of() : specimen.tubes();
  }

  public Narrative narrative() {
    return specimen == null ? Narrative.commenting(comment) : specimen.narrative();
  }

  /** The lowest number of its cases, which names its files whichever tube gives the level. */
  public long firstCase() {
    return supporting().stream().mapToLong(Supporting::caseId).reduce(caseId, Math::min);
  }

  /** The analysis that was signed for one of its tubes. */
  public StoredAnalysis analysisOf(long tube) {
    return supporting().stream()
        .filter(each -> each.caseId() == tube)
        .map(Supporting::analysis)
        .findFirst()
        .orElse(analysis);
  }

  /** Whether a receiver would file a result with these details where it filed this one. */
  public boolean filedAs(Identity other) {
    Stream<Field> keys =
        identity.has(Field.PATIENT_ID)
            ? Stream.of(Field.PATIENT_ID, Field.ACCESSION)
            : Stream.of(Field.PATIENT_ID, Field.ACCESSION, Field.PATIENT_NAME, Field.BORN);
    return keys.allMatch(key -> identity.get(key).equals(other.get(key)));
  }

  String store(FileStore files) {
    return files.put(Json.write(this).getBytes(StandardCharsets.UTF_8));
  }

  public static SignedRecord read(FileStore files, String hash) {
    return Json.read(new String(files.read(hash), StandardCharsets.UTF_8), SignedRecord.class);
  }
}
