package org.residua.app.records;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Finds, adds and corrects patients and their samples, inside a change. */
final class PatientRows {
  private static final String SAMPLE_COLUMNS =
      "patient_id, accession, accession_key, specimen, collected, received, therapy, time_point,"
          + " purpose, sex, clinician, white_count";

  /** A stored patient, with the facts that belong to the person. */
  record Patient(long id, Identity facts) {
    boolean contradicts(Identity other) {
      return facts.contradicts(other, Field.PATIENT_NAME, Field.BORN);
    }
  }

  private PatientRows() {}

  static Optional<Patient> find(Handle handle, Identity who) {
    return who.patientKey()
        .flatMap(
            key ->
                handle
                    .select(
                        "SELECT id, identifier, name, born FROM patient WHERE match_key = ?", key)
                    .map((row, _) -> patient(row))
                    .findOne());
  }

  /** The known patient, with blanks filled in unless the newcomer disagrees; or else a new one. */
  static long findOrAdd(Change change, Identity who) {
    Patient known = find(change.handle(), who).orElse(null);
    if (known == null) {
      long id = change.insert("patient", "identifier, name, born, match_key", "", "", "", "");
      write(change, id, who);
      return id;
    }
    if (!known.contradicts(who)
        && who.facts().keySet().stream().anyMatch(f -> f.ofPatient() && !known.facts().has(f))) {
      write(change, known.id(), known.facts().orElse(who));
    }
    return known.id();
  }

  static void write(Change change, long id, Identity who) {
    change.run(
        "UPDATE patient SET identifier = ?, name = ?, born = ?, match_key = ? WHERE id = ?",
        who.patientId(),
        who.patientName(),
        who.get(Field.BORN),
        who.patientKey().orElse("unknown " + id),
        id);
    for (CaseRecord each : CaseRows.where(change.handle(), "s.patient_id = ?", id)) {
      CaseRows.reidentify(change, each.id());
    }
  }

  static long addSample(Change change, long patient, Identity sample) {
    return change.insert("sample", SAMPLE_COLUMNS, sampleValues(patient, sample));
  }

  static void writeSample(Change change, long id, long patient, Identity sample) {
    change.run(
        "UPDATE sample SET (" + SAMPLE_COLUMNS + ") = (?" + ", ?".repeat(11) + ") WHERE id = " + id,
        sampleValues(patient, sample));
  }

  static long sampleOf(Handle handle, long caseId) {
    return handle
        .select("SELECT sample_id FROM lab_case WHERE id = ?", caseId)
        .mapTo(long.class)
        .one();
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
