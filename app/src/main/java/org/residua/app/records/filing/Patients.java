package org.residua.app.records.filing;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.LookAlikes;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;

/** Puts two patients together who are one person. */
public final class Patients {
  public static final String MERGED = "patients merged";

  private final Database database;

  public Patients(Database database) {
    this.database = database;
  }

  /** The latest case of each patient who may be the same person as this case's. */
  public List<CaseRecord> lookAlikes(CaseRecord of) {
    return database.read(
        handle ->
            LookAlikes.of(handle, of.patient(), of.identity()).stream()
                .flatMap(other -> latestCase(handle, other.id()).stream())
                .toList());
  }

  /** The latest case of the patient with this ID. */
  public CaseRecord latestCaseOf(String patientId) {
    return database
        .read(
            handle ->
                PatientRows.find(handle, Identity.UNKNOWN.with(Field.PATIENT_ID, patientId))
                    .flatMap(found -> latestCase(handle, found.id())))
        .orElseThrow(() -> new Refusal("there is no patient " + patientId));
  }

  /**
   * Gives all the samples and outside results of one case's patient to another's, whose ID stays.
   * Signed cases keep the details that were signed. Gives the first case as it then stands.
   */
  public CaseRecord merge(Session session, CaseRecord seen, CaseRecord into, String reason) {
    User user = session.require("merge two patients", Role.REVIEWER);
    String why = Refusal.required(reason, "a reason");
    return database.change(
        session.login(),
        change -> {
          long merged = CaseRows.unchanged(change, seen).patient();
          long kept = CaseRows.unchanged(change, into).patient();
          Identity goes = PatientRows.get(change.handle(), merged).facts();
          Identity stays = PatientRows.get(change.handle(), kept).facts();
          requireOnePerson(merged == kept, goes, stays);
          Refiling refiling = new Refiling(change, user, CaseAction.MERGE);
          refiling.touch(merged);
          refiling.touch(kept);
          change.audit(MERGED, goes.person() + " into " + stays.person() + ". Reason: " + why);
          change.run("UPDATE patient_merge SET kept_id = ? WHERE kept_id = ?", kept, merged);
          change.run(
              "INSERT INTO patient_merge VALUES (?, ?, ?)", merged, kept, change.lastEntry());
          change.run(
              "UPDATE patient SET match_key = ? WHERE id = ?",
              PatientRows.mergedKey(goes, merged),
              merged);
          change.run("UPDATE sample SET patient_id = ? WHERE patient_id = ?", kept, merged);
          change.run(
              "UPDATE external_result SET patient_id = ? WHERE patient_id = ?", kept, merged);
          PatientRows.write(change, kept, stays.orElse(goes));
          refiling.finish(seen.id(), why);
          return CaseRows.get(change.handle(), seen.id());
        });
  }

  private static void requireOnePerson(boolean sameRecord, Identity goes, Identity stays) {
    if (sameRecord) {
      throw new Refusal("those two are one patient already");
    }
    if (goes.contradicts(stays, Field.PATIENT_NAME, Field.BORN)) {
      throw new Refusal(
          "%s and %s differ in name or birth date; correct the wrong one first"
              .formatted(goes.person(), stays.person()));
    }
    if (stays.patientKey().isEmpty()
        || (goes.has(Field.PATIENT_ID) && !stays.has(Field.PATIENT_ID))) {
      throw new Refusal("the patient to keep has no ID; merge the other way round");
    }
  }

  private static Optional<CaseRecord> latestCase(Handle handle, long patient) {
    return CaseRows.where(
            handle, "s.patient_id = ? AND c.state <> 'VOIDED' ORDER BY c.id DESC LIMIT 1", patient)
        .stream()
        .findFirst();
  }
}
