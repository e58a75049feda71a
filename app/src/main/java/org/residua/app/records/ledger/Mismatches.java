package org.residua.app.records.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.LookAlikes;
import org.residua.app.records.identity.Mismatch;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.storage.Change;

/** Holds a case against its own claims and against the rest of the lab. */
public final class Mismatches {
  private Mismatches() {}

  /** Those that stand, and that no reviewer has overruled. */
  public static List<Mismatch> of(Change change, CaseRecord filed) {
    return all(change, filed).stream()
        .filter(each -> !isOverruled(change.handle(), each.keyFor(filed.id())))
        .toList();
  }

  static boolean isOverruled(Handle handle, String key) {
    String count = "SELECT count(*) FROM overruling WHERE mismatch_key = ?";
    return handle.select(count, key).mapTo(int.class).one() > 0;
  }

  static List<String> inWords(Change change, CaseRecord filed) {
    return of(change, filed).stream().map(Mismatch::words).distinct().toList();
  }

  public static List<Mismatch> all(Change change, CaseRecord filed) {
    Handle handle = change.handle();
    Identity who = filed.identity();
    List<Mismatch> found =
        new ArrayList<>(
            new Reconciled(who, claims(handle, filed))
                .conflicts(filed.acquisition(), change.today()));
    for (CaseRecord other : CaseRows.withAccession(handle, who.accession())) {
      if (other.patient() != filed.patient() && other.identity().patientKey().isPresent()) {
        found.add(
            new Mismatch(
                Mismatch.Reach.CASE,
                "accession %d %d %s".formatted(other.id(), filed.patient(), who.accession()),
                "Accession %s is also filed under another patient, in case %d"
                    .formatted(who.accession(), other.id())));
      }
    }
    for (PatientRows.Patient other : LookAlikes.of(handle, filed.patient(), who)) {
      found.add(
          new Mismatch(
              Mismatch.Reach.LAB,
              "alike %d %d"
                  .formatted(
                      Math.min(filed.patient(), other.id()), Math.max(filed.patient(), other.id())),
              "This may be the same person as patient %s. Correct the ID, or have a reviewer merge the two"
                  .formatted(other.facts().person())));
    }
    if (WordIds.hasOne(who) && PatientRows.samples(handle, filed.patient()) > 1) {
      found.add(
          new Mismatch(
              Mismatch.Reach.LAB,
              WordIds.keyOf(filed.patient()),
              "Patient ID: '%s' may be a placeholder, and other samples have it too"
                  .formatted(who.patientId())));
    }
    return found;
  }

  /** Looks again at the open cases whose mismatches can depend on these, as they were or are. */
  public static void recheckAround(Change change, List<CaseRecord> changed) {
    Handle handle = change.handle();
    Set<Long> patients = new TreeSet<>();
    Set<String> accessions = new TreeSet<>();
    for (CaseRecord each : changed) {
      accessions.add(each.identity().accession());
      List<PatientRows.Patient> alike = LookAlikes.of(handle, each.patient(), each.identity());
      alike.forEach(other -> patients.add(other.id()));
      if (!alike.isEmpty() || WordIds.hasOne(each.identity())) {
        patients.add(each.patient());
      }
    }
    accessions.forEach(each -> recheck(change, CaseRows.withAccession(handle, each)));
    patients.forEach(each -> recheck(change, CaseRows.where(handle, "s.patient_id = ?", each)));
  }

  public static void recheck(Change change, List<CaseRecord> cases) {
    for (CaseRecord each : cases) {
      List<String> now = each.state().open() ? inWords(change, each) : each.mismatches();
      if (!now.equals(each.mismatches())) {
        change.audit(
            "mismatches changed", each.id(), now.isEmpty() ? "None" : String.join("; ", now));
        CaseRows.reidentify(change, each.id());
      }
    }
  }

  /** A case's claims, but for those of an ID that a merge has shown to be this patient's. */
  private static List<Claim> claims(Handle handle, CaseRecord filed) {
    List<PatientRows.Patient> merged = PatientRows.mergedInto(handle, filed.patient());
    return handle
        .select(
            "SELECT voice, origin, field, content FROM claim WHERE case_id = ? ORDER BY id",
            filed.id())
        .map(
            (row, _) ->
                new Claim(
                    Claim.Voice.valueOf(row.getString(1)),
                    row.getString(2),
                    Field.valueOf(row.getString(3)),
                    row.getString(4)))
        .list()
        .stream()
        .filter(
            claim ->
                claim.field() != Field.PATIENT_ID
                    || merged.stream()
                        .noneMatch(was -> was.facts().patientId().equalsIgnoreCase(claim.text())))
        .toList();
  }
}
