package org.residua.app.records.identity;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.storage.Change;

/** Finds, adds and corrects patients and their samples, inside a change. */
public final class PatientRows {
  private static final String SAMPLE_COLUMNS =
      "patient_id, accession, accession_key, specimen, collected, received, therapy, time_point,"
          + " purpose, sex, clinician, white_count";

  /** A stored patient, with the facts that belong to the person. */
  public record Patient(long id, Identity facts) {
    public boolean contradicts(Identity other) {
      return facts.contradicts(other, Field.PATIENT_NAME, Field.BORN);
    }
  }

  private PatientRows() {}

  static List<Patient> where(Handle handle, String condition, Object... values) {
    return handle
        .select("SELECT id, identifier, name, born FROM patient WHERE " + condition, values)
        .map((row, _) -> patient(row))
        .list();
  }

  public static Patient get(Handle handle, long id) {
    return where(handle, "id = ?", id).getFirst();
  }

  /**
   * The patient with this key. The ID of one who was merged away may have been a slip for a third
   * person's, so it leads to the one who was kept only if the newcomer looks like them too.
   */
  public static Optional<Patient> find(Handle handle, Identity who) {
    String key = who.patientKey().orElse("");
    String keptFor =
        "id IN (SELECT m.kept_id FROM patient_merge m CROSS JOIN patient p WHERE p.id = m.merged_id"
            + " AND p.match_key = 'merged ' || p.id || ' ' || ?)";
    return key.isEmpty()
        ? Optional.empty()
        : where(handle, "match_key = ?", key).stream()
            .findFirst()
            .or(
                () ->
                    where(handle, keptFor, key).stream()
                        .filter(kept -> LookAlikes.alike(who, kept.facts()))
                        .findFirst());
  }

  public static String mergedKey(Identity who, long id) {
    return "merged " + id + " " + who.patientKey().orElse("");
  }

  public static List<Patient> mergedInto(Handle handle, long kept) {
    return where(handle, "id IN (SELECT merged_id FROM patient_merge WHERE kept_id = ?)", kept);
  }

  public static long add(Change change, Identity who) {
    long id = change.insert("patient", "identifier, name, born, match_key", "", "", "", "");
    write(change, id, who);
    return id;
  }

  /** How many of a patient's samples have a case that is not voided. */
  public static int samples(Handle handle, long patient) {
    return handle
        .select(
            "SELECT count(DISTINCT s.id) FROM sample s JOIN lab_case c ON c.sample_id = s.id"
                + " WHERE s.patient_id = ? AND c.state <> 'VOIDED'",
            patient)
        .mapTo(int.class)
        .one();
  }

  public static void write(Change change, long id, Identity who) {
    change.run(
        "UPDATE patient SET identifier = ?, name = ?, born = ?, match_key = ? WHERE id = ?",
        who.patientId(),
        who.patientName(),
        who.get(Field.BORN),
        who.patientKey().orElse("unknown " + id),
        id);
  }

  public static long addSample(Change change, long patient, Identity sample) {
    return change.insert("sample", SAMPLE_COLUMNS, sampleValues(patient, sample));
  }

  public static void writeSample(Change change, long id, long patient, Identity sample) {
    change.run(
        "UPDATE sample SET (" + SAMPLE_COLUMNS + ") = (?" + ", ?".repeat(11) + ") WHERE id = " + id,
        sampleValues(patient, sample));
  }

  private static Object[] sampleValues(long patient, Identity sample) {
    return new Object[] {
      patient,
      sample.accession(),
      sample.accession().toLowerCase(Locale.ROOT),
      sample.get(Field.SPECIMEN),
      sample.get(Field.COLLECTED),
      sample.get(Field.RECEIVED),
      sample.get(Field.THERAPY),
      sample.get(Field.TIME_POINT),
      sample.purpose().name(),
      sample.get(Field.SEX),
      sample.get(Field.CLINICIAN),
      sample.get(Field.WHITE_COUNT)
    };
  }

  private static Patient patient(ResultSet row) throws SQLException {
    return new Patient(
        row.getLong(1),
        new Identity(
            Map.of(
                Field.PATIENT_ID, row.getString(2),
                Field.PATIENT_NAME, row.getString(3),
                Field.BORN, row.getString(4))));
  }
}
