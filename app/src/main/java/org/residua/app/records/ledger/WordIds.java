package org.residua.app.records.ledger;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.identity.Placeholders;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.storage.Refusal;

/**
 * Patient IDs without a number, such as "ask ward". Several people may have been given the same
 * one, so until a reviewer confirms it, it never gives one sample the name or birth date of
 * another.
 */
public final class WordIds {
  private WordIds() {}

  /** Controls often go by a word, and have no report to get wrong. */
  static boolean hasOne(Identity who) {
    return who.has(Field.PATIENT_ID)
        && who.purpose() != Purpose.CONTROL
        && !Placeholders.isNumbered(Field.PATIENT_ID, who.patientId());
  }

  /** The mismatch whose overruling says that all of a patient's samples are one person's. */
  static String keyOf(long patient) {
    return "word " + patient;
  }

  /** A newcomer's details, without an ID that would lend or borrow a name. */
  public static Identity trusted(Handle handle, Identity who) {
    return stranger(handle, who).isPresent() ? who.with(Field.PATIENT_ID, "") : who;
  }

  /** Refuses a correction that would do the same. */
  public static void requireTrusted(Handle handle, CaseRecord now, Identity wanted) {
    Optional<PatientRows.Patient> other = stranger(handle, wanted);
    if (other.isEmpty()) {
      return;
    }
    if (other.get().id() != now.patient()) {
      throw new Refusal(
          ("'%s' may be a placeholder, and the lab has it for patient %s. Give this sample its own"
                  + " ID or, if it is that patient's, the same name as well")
              .formatted(wanted.patientId(), other.get().facts().person()));
    }
    if (nameless(other.get().facts()) && PatientRows.samples(handle, now.patient()) > 1) {
      throw new Refusal(
          ("'%s' may be a placeholder, and other samples have it too. Give this one its own ID, or"
                  + " have a reviewer confirm first that they are one patient's")
              .formatted(wanted.patientId()));
    }
  }

  /** The patient to whom the word leads, if nothing else shows that this is the same person. */
  private static Optional<PatientRows.Patient> stranger(Handle handle, Identity who) {
    return (hasOne(who) ? PatientRows.find(handle, who) : Optional.<PatientRows.Patient>empty())
        .filter(known -> !(nameless(known.facts()) && nameless(who)))
        .filter(known -> known.contradicts(who) || !bothGive(known.facts(), who))
        .filter(known -> !Mismatches.isOverruled(handle, keyOf(known.id())));
  }

  private static boolean nameless(Identity who) {
    return !bothGive(who, who);
  }

  private static boolean bothGive(Identity one, Identity other) {
    return (one.has(Field.PATIENT_NAME) && other.has(Field.PATIENT_NAME))
        || (one.has(Field.BORN) && other.has(Field.BORN));
  }
}
