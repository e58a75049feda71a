package org.residua.app.records;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Puts files under the right patient, sample and case, and corrects that when it was wrong. */
public final class Filing {
  /**
   * A file that is already in the file store, and what is known about it.
   *
   * @param fingerprint the same for two exports of one acquisition, which are never pooled
   * @param overlapping the cases that hold some of its events already, which it must not join
   */
  public record Arrival(
      String hash,
      String fingerprint,
      Set<Long> overlapping,
      Acquisition acquisition,
      Identity identity,
      List<Claim> claims,
      StoredReading reading) {}

  /** What became of a file. */
  public enum Fate {
    NEW_CASE,
    /** A further acquisition of an open case, which is screened again as a whole. */
    JOINED,
    /** The same content is in a case already, whatever the file is called. */
    DUPLICATE
  }

  /** A file's fate, and the case that holds it. */
  public record Filed(Fate fate, CaseRecord into) {}

  private final Database database;

  Filing(Database database) {
    this.database = database;
  }

  /** The case that holds this content, if one that is not voided does. */
  public Optional<CaseRecord> holderOf(String hash) {
    return database.read(handle -> Admission.holderOf(handle, hash));
  }

  /** Whether this content was ever imported, even into a case since voided. */
  public boolean everSeen(String hash) {
    return database.read(
        h ->
            h.select("SELECT 1 FROM source WHERE source_hash = ?", hash)
                .mapTo(int.class)
                .findFirst()
                .isPresent());
  }

  /** The open cases that a file with these details could join. */
  public List<CaseRecord> joinable(Identity who, Acquisition run) {
    return database.read(handle -> Admission.sameSample(handle, who)).stream()
        .filter(each -> each.state().open() && each.acquisition().panel().equals(run.panel()))
        .toList();
  }

  /** How one of a case's files is to be read. */
  public StoredReading reading(long caseId, SourceFile file) {
    String query = "SELECT reading FROM source WHERE case_id = ? AND source_hash = ?";
    return Json.read(
        database.read(h -> h.select(query, caseId, file.hash()).mapTo(String.class).first()),
        StoredReading.class);
  }

  public Filed add(Session session, Arrival arrival) {
    session.require("import a file");
    return database.change(session.login(), change -> Admission.add(change, arrival));
  }

  /**
   * Corrects the details of a case's sample. Another patient ID moves the sample to that patient.
   * Filling in blanks needs no reason; changing what was there does.
   */
  public CaseRecord correct(Session session, CaseRecord seen, Identity wanted, String reason) {
    User user = session.require("correct a sample's details");
    return database.change(
        session.login(),
        change -> {
          CaseRecord now = CaseRows.unchanged(change, seen);
          Cases.requireChangeable(user, now);
          Identity was = now.identity();
          if (was.equals(wanted)) {
            return now;
          }
          if (was.facts().keySet().stream().anyMatch(f -> !was.get(f).equals(wanted.get(f)))) {
            Refusal.required(reason, "a reason for the change");
          }
          refile(change, now, wanted, reason);
          return CaseRows.get(change.handle(), now.id());
        });
  }

  /** A reviewer's word that the case is rightly filed, in spite of its present mismatches. */
  public CaseRecord overrule(Session session, CaseRecord seen, String reason) {
    session.require("overrule a mismatch", Role.REVIEWER);
    String why = Refusal.required(reason, "a reason");
    return database.change(
        session.login(),
        change -> {
          CaseRecord now = CaseRows.unchanged(change, seen);
          if (now.mismatches().isEmpty()) {
            throw new Refusal("case " + now.id() + " has no mismatch");
          }
          for (String mismatch : now.mismatches()) {
            change.insert("overruling", "case_id, mismatch", now.id(), mismatch);
            change.audit("mismatch overruled", now.id(), mismatch + ". Reason: " + why);
          }
          return CaseRows.reidentify(change, now.id());
        });
  }

  private static void refile(Change change, CaseRecord now, Identity wanted, String reason) {
    long sample = PatientRows.sampleOf(change.handle(), now.id());
    List<CaseRecord> tubes = CaseRows.where(change.handle(), "c.sample_id = ?", sample);
    for (CaseRecord tube : tubes) {
      if (tube.state() == CaseState.SIGNED) {
        throw new Refusal("case " + tube.id() + " of the same sample is signed; amend it first");
      }
    }
    Identity was = now.identity();
    long patient = now.patient();
    boolean moved = !was.patientKey().equals(wanted.patientKey());
    if (moved) {
      if (PatientRows.find(change.handle(), wanted)
          .filter(p -> p.contradicts(wanted))
          .isPresent()) {
        throw new Refusal(
            "the lab knows patient " + wanted.patientId() + " by another name or birth date");
      }
      patient = PatientRows.findOrAdd(change, wanted);
    } else if (Arrays.stream(Field.values())
        .anyMatch(f -> f.ofPatient() && !was.get(f).equals(wanted.get(f)))) {
      PatientRows.write(change, patient, wanted);
    }
    PatientRows.writeSample(change, sample, patient, wanted);
    String detail = wanted.changesFrom(was) + (reason.isBlank() ? "" : ". Reason: " + reason);
    for (CaseRecord tube : tubes) {
      for (Field field : Field.values()) {
        if (!was.get(field).equals(wanted.get(field))) {
          change.run(
              "DELETE FROM claim WHERE case_id = ? AND origin = ? AND field = ?",
              tube.id(),
              Claim.SHEET,
              field.name());
        }
      }
      change.audit(moved ? "moved" : "details corrected", tube.id(), detail);
      CaseRows.reidentify(change, tube.id());
    }
    CaseRows.recheckAccession(change, was.accession(), now.id());
    CaseRows.recheckAccession(change, wanted.accession(), now.id());
  }
}
