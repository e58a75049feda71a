package org.residua.app.records.filing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.ledger.Alteration;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.Mismatches;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Refusal;

/**
 * One change to patients and samples, which many cases share. It notes how their cases stood
 * before, and at the end asks the {@link Policy} about each one that differs, and audits it.
 */
final class Refiling {
  private record Before(CaseRecord seen, Identity details) {}

  private final Change change;
  private final User user;
  private final CaseAction cause;
  private final Map<Long, Before> before = new TreeMap<>();

  /** The cause is what the user set out to do: add a file, correct details, or merge. */
  Refiling(Change change, User user, CaseAction cause) {
    this.cause = cause;
    this.change = change;
    this.user = user;
  }

  /** Notes a patient's cases. Call it before the patient or any of their samples is written. */
  void touch(long patient) {
    for (CaseRecord each :
        CaseRows.where(change.handle(), "s.patient_id = ? AND c.state <> 'VOIDED'", patient)) {
      before.putIfAbsent(
          each.id(), new Before(each, CaseRows.liveDetails(change.handle(), each.id())));
    }
  }

  /** The known patient, with blanks filled in unless the newcomer disagrees; or else a new one. */
  long patientFor(Identity who) {
    PatientRows.Patient known = PatientRows.find(change.handle(), who).orElse(null);
    if (known == null) {
      return PatientRows.add(change, who);
    }
    if (!known.contradicts(who)
        && who.facts().keySet().stream().anyMatch(f -> f.ofPatient() && !known.facts().has(f))) {
      touch(known.id());
      PatientRows.write(change, known.id(), known.facts().orElse(who));
    }
    return known.id();
  }

  /** The sample of a case of the same draw, with its blanks filled in. */
  long sampleWith(CaseRecord sibling, Identity who) {
    Identity held = CaseRows.liveDetails(change.handle(), sibling.id());
    long sample = sibling.membership().specimen();
    if (!held.orElse(who).equals(held)) {
      touch(sibling.patient());
      PatientRows.writeSample(change, sample, sibling.patient(), held.orElse(who));
    }
    return sample;
  }

  /**
   * Checks and audits each case that the change has reached.
   *
   * @param subject the case on which the change was made
   */
  void finish(long subject, String reason) {
    List<CaseRecord> changed = new ArrayList<>();
    for (Before was : before.values()) {
      CaseRecord now = CaseRows.get(change.handle(), was.seen().id());
      Identity details = CaseRows.liveDetails(change.handle(), now.id());
      boolean moved = now.patient() != was.seen().patient();
      boolean regrouped = now.membership().specimen() != was.seen().membership().specimen();
      if (moved || regrouped || !details.equals(was.details())) {
        CaseAction action =
            cause == CaseAction.MERGE ? cause : actionOn(was, details, moved || regrouped, subject);
        require(action, was.seen(), subject);
        change.audit(
            entryOf(action, moved),
            now.id(),
            Stream.of(
                    details.changesFrom(was.details()),
                    regrouped ? "Now filed with other tubes than before" : "",
                    now.id() == subject ? "" : "Changed on case " + subject,
                    now.state().open() ? "" : "This case keeps the details that were signed",
                    reason.isBlank() ? "" : "Reason: " + reason.strip())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". ")));
        changed.add(was.seen());
        changed.add(CaseRows.reidentify(change, now.id()));
      }
    }
    Mismatches.recheckAround(change, changed);
  }

  private void require(CaseAction action, CaseRecord reached, long subject) {
    Optional<String> objection = Policy.objection(user, action, reached);
    if (objection.isPresent()) {
      String also = reached.id() == subject ? "" : "that would change another case as well: ";
      throw new Refusal(also + objection.get());
    }
  }

  private CaseAction actionOn(Before was, Identity now, boolean moved, long subject) {
    Before asked = before.get(subject);

    boolean sibling =
        asked != null && asked.seen().membership().specimen() == was.seen().membership().specimen();
    boolean overwritten = !now.keeps(was.details());
    if (moved
        || (sibling && (overwritten || was.seen().state().open()) && cause == CaseAction.CORRECT)) {
      return CaseAction.CORRECT;
    }
    return overwritten ? CaseAction.RENAME : CaseAction.COMPLETE;
  }

  private static String entryOf(CaseAction action, boolean moved) {
    return switch (action) {
      case COMPLETE -> "details filled in";
      case MERGE -> "patient merged";
      default -> moved ? Alteration.MOVED : Alteration.CORRECTED;
    };
  }
}
