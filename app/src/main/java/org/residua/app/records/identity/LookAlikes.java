package org.residua.app.records.identity;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Finds the patients who may be one person under two IDs. */
public final class LookAlikes {
  private static final String DROPPED = "0 -./_,'#";

  /** The expression of the index {@code patient_by_bare_id}. */
  private static final String BARE_ID =
      DROPPED
          .chars()
          .mapToObj(c -> c == '\'' ? "''" : Character.toString(c))
          .reduce("match_key", (inner, c) -> "replace(" + inner + ", '" + c + "', '')");

  private LookAlikes() {}

  /**
   * The other patients with a case, who have the same name and birth date or nearly the same ID.
   */
  public static List<PatientRows.Patient> of(Handle handle, long patient, Identity who) {
    Set<PatientRows.Patient> near = new LinkedHashSet<>();
    if (who.has(Field.BORN)) {
      near.addAll(PatientRows.where(handle, "born = ? ORDER BY id", who.get(Field.BORN)));
    }
    if (who.has(Field.PATIENT_ID)) {
      String bare =
          who.patientKey().orElseThrow().replaceAll("[" + Pattern.quote(DROPPED) + "]", "");
      near.addAll(PatientRows.where(handle, BARE_ID + " = ? ORDER BY id", bare));
    }
    return near.stream()
        .filter(other -> other.id() != patient && alike(who, other.facts()))
        .filter(other -> hasCase(handle, other.id()))
        .toList();
  }

  static boolean alike(Identity one, Identity other) {
    if (bothAgree(one, other, Field.PATIENT_NAME) && bothAgree(one, other, Field.BORN)) {
      return true;
    }
    boolean strangers =
        (one.contradicts(other, Field.PATIENT_NAME) || one.contradicts(other, Field.BORN))
            && !bothAgree(one, other, Field.PATIENT_NAME)
            && !bothAgree(one, other, Field.BORN);
    return !strangers
        && one.has(Field.PATIENT_ID)
        && !Collections.disjoint(forms(one.patientId()), forms(other.patientId()));
  }

  private static boolean bothAgree(Identity one, Identity other, Field field) {
    return one.has(field) && other.has(field) && !one.contradicts(other, field);
  }

  /** An ID without what spreadsheets and typists add or drop: punctuation, leading zeros, ".0". */
  private static List<String> forms(String id) {
    List<String> words = PlainWords.of(id.replaceFirst("[.,]0+$", ""));
    return Stream.of(String.join("", words), String.join(" ", words))
        .map(form -> form.replaceAll("(?<!\\d)0+(?=\\d)", ""))
        .toList();
  }

  private static boolean hasCase(Handle handle, long patient) {
    return handle
        .select(
            "SELECT 1 FROM sample s JOIN lab_case c ON c.sample_id = s.id"
                + " WHERE s.patient_id = ? AND c.state <> 'VOIDED' LIMIT 1",
            patient)
        .mapTo(int.class)
        .findOne()
        .isPresent();
  }
}
