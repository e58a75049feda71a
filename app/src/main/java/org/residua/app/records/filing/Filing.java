package org.residua.app.records.filing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Mismatch;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.Mismatches;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.WordIds;
import org.residua.app.records.signing.Specimens;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;

/** Puts files under the right patient, sample and case, and corrects that when it was wrong. */
public final class Filing {
  /**
   * A file that is already in the file store, and what is known about it.
   *
   * @param fingerprint the same for two exports of one acquisition, which are never pooled
   * @param overlapping the cases that hold some of its events already, which it must not join
   * @param sheetLine the sample sheet's line that named it, which then names no other
   */
  public record Arrival(
      String hash,
      String fingerprint,
      Set<Long> overlapping,
      Acquisition acquisition,
      Reconciled said,
      Optional<WaitingLines.Listing> sheetLine,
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

  public Filing(Database database) {
    this.database = database;
  }

  /** The case that holds this content, if one that is not voided does. */
  public Optional<CaseRecord> holderOf(String hash) {
    return database.read(handle -> Admission.holderOf(handle, hash));
  }

  /** The latest case that this content was imported into, even one since voided. */
  public Optional<CaseRecord> lastHolderOf(String hash) {
    String holds = "c.id IN (SELECT case_id FROM source WHERE source_hash = ?) ORDER BY c.id DESC";
    return database.read(handle -> CaseRows.where(handle, holds, hash)).stream().findFirst();
  }

  /** The hash of the file that a line of a sample sheet first named, if it has named one. */
  public Optional<String> fileOfLine(String line) {
    return database.read(handle -> Admission.fileOfLine(handle, line));
  }

  /** Gives a line of a sample sheet to a file that was in the lab before it. */
  public void spendLine(Session session, String line, String hash) {
    session.require("import a file");
    database.apply(session.login(), change -> Admission.spend(change, line, hash));
  }

  /**
   * Holds against a case what was said of a copy of its file, as a mismatch if it is still open.
   */
  public void dispute(Session session, long caseId, String copy, List<Claim> said) {
    session.require("import a file");
    database.apply(session.login(), change -> Admission.dispute(change, caseId, copy, said));
  }

  /** The open cases that a file with these details could join. */
  public List<CaseRecord> joinable(Identity who, Acquisition run) {
    return database
        .read(handle -> Admission.sameSample(handle, WordIds.trusted(handle, who), run))
        .stream()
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
    User user = session.require("import a file");
    return database.change(session.login(), change -> Admission.add(change, user, arrival));
  }

  /**
   * Corrects the details of a case's sample. Another patient ID moves the sample to that patient.
   * Filling in blanks needs no reason; changing what was there does.
   */
  public CaseRecord correct(Session session, CaseRecord seen, Identity wanted, String reason) {
    return correct(session, seen, wanted, reason, false);
  }

  /** The same for one mislabelled tube, which leaves the other tubes of its sample as they are. */
  public CaseRecord correctTube(Session session, CaseRecord seen, Identity wanted, String reason) {
    return correct(session, seen, wanted, reason, true);
  }

  /** A reviewer's word that the case is rightly filed, in spite of its present mismatches. */
  public CaseRecord overrule(Session session, CaseRecord seen, String reason) {
    User user = session.require("overrule a mismatch");
    String why = Refusal.required(reason, "a reason");
    return database.change(
        session.login(),
        change -> {
          CaseRecord now = CaseRows.unchanged(change, seen);
          Policy.require(user, CaseAction.OVERRULE, now);
          if (now.mismatches().isEmpty()) {
            throw new Refusal("case " + now.id() + " has no mismatch");
          }
          change.audit("identity confirmed", now.id(), why);
          for (Mismatch each : Mismatches.of(change, now)) {
            if (each.reach() == Mismatch.Reach.NONE) {
              throw new Refusal(each.words() + ". That cannot be overruled; correct the date");
            }
            if (now.mismatches().contains(each.words())) {
              change.insert(
                  "overruling",
                  "case_id, mismatch, mismatch_key",
                  now.id(),
                  each.words(),
                  each.keyFor(now.id()));
              change.audit("mismatch overruled", now.id(), each.words() + ". Reason: " + why);
            }
          }
          Mismatches.recheckAround(change, List.of(CaseRows.reidentify(change, now.id())));
          return CaseRows.get(change.handle(), now.id());
        });
  }

  private CaseRecord correct(
      Session session, CaseRecord seen, Identity wanted, String reason, boolean alone) {
    User user = session.require("correct a sample's details");
    return database.change(
        session.login(),
        change -> {
          CaseRecord now = CaseRows.unchanged(change, seen);
          Policy.require(user, CaseAction.CORRECT, now);
          if (now.identity().equals(wanted)) {
            return now;
          }
          if (!wanted.keeps(now.identity())) {
            Refusal.required(reason, "a reason for the change");
          }
          Refiling refiling = new Refiling(change, user, CaseAction.CORRECT);
          refiling.touch(now.patient());
          List<CaseRecord> tubes = alone ? List.of(now) : Specimens.tubes(change.handle(), now);
          refile(change, refiling, now, tubes, wanted);
          tubes.forEach(tube -> supersede(change, tube, now.identity(), wanted));
          refiling.finish(now.id(), Refusal.brief(reason, "a reason"));
          Mismatches.recheck(
              change, Specimens.tubes(change.handle(), CaseRows.get(change.handle(), now.id())));
          return CaseRows.get(change.handle(), now.id());
        });
  }

  private static void refile(
      Change change, Refiling refiling, CaseRecord now, List<CaseRecord> tubes, Identity wanted) {
    long patient = patientFor(change, refiling, now, wanted);
    long sample = now.membership().specimen();
    // Tubes that came without details become one sample once they are given the same ones.
    Optional<CaseRecord> sibling =
        Admission.sameSample(change.handle(), wanted, now.acquisition()).stream()
            .filter(each -> each.membership().specimen() != now.membership().specimen())
            .filter(_ -> tubes.stream().allMatch(tube -> tube.signedVersion() == 0))
            .findFirst();
    if (sibling.isPresent()) {
      sample = refiling.sampleWith(sibling.get(), wanted);
    } else if (tubes.size() < now.membership().tubes()) {
      if (now.signedVersion() > 0) {
        throw new Refusal(
            "case %d was signed with other tubes; void it, and import its file again"
                .formatted(now.id()));
      }
      sample = PatientRows.addSample(change, patient, wanted);
    } else {
      PatientRows.writeSample(change, sample, patient, wanted);
    }
    for (CaseRecord tube : tubes) {
      change.run("UPDATE lab_case SET sample_id = ? WHERE id = ?", sample, tube.id());
    }
  }

  private static long patientFor(
      Change change, Refiling refiling, CaseRecord now, Identity wanted) {
    Identity was = now.identity();
    WordIds.requireTrusted(change.handle(), now, wanted);
    if (was.patientKey().equals(wanted.patientKey())) {
      PatientRows.write(change, now.patient(), wanted);
      return now.patient();
    }
    if (PatientRows.find(change.handle(), wanted).filter(p -> p.contradicts(wanted)).isPresent()) {
      throw new Refusal(
          "the lab knows patient " + wanted.patientId() + " by another name or birth date");
    }
    long patient = refiling.patientFor(wanted);
    if (was.patientKey().isEmpty()) {
      change.run(
          "UPDATE external_result SET patient_id = ? WHERE patient_id = ?", patient, now.patient());
    }
    return patient;
  }

  /** A person's correction takes the place of what a person typed or listed before. */
  private static void supersede(Change change, CaseRecord tube, Identity was, Identity wanted) {
    for (Field field : Field.values()) {
      if (!was.get(field).equals(wanted.get(field))) {
        change.run(
            "DELETE FROM claim WHERE case_id = ? AND voice IN ('TYPED', 'SHEET') AND field = ?",
            tube.id(),
            field.name());
      }
    }
  }
}
