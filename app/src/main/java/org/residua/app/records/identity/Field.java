package org.residua.app.records.identity;

import java.util.Set;

/** A fact about whose sample this is and when it was taken. */
public enum Field {
  PATIENT_ID("Patient ID"),
  PATIENT_NAME("Name"),
  BORN("Date of birth"),
  ACCESSION("Accession"),
  SPECIMEN("Specimen"),
  COLLECTED("Collected"),
  RECEIVED("Received"),
  THERAPY("Therapy"),
  TIME_POINT("Time point"),
  PURPOSE("Purpose"),
  SEX("Sex"),
  CLINICIAN("Requested by"),
  WHITE_COUNT("White count");

  private final String label;

  Field(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public boolean isDate() {
    return this == BORN || this == COLLECTED || this == RECEIVED;
  }

  public boolean ofPatient() {
    return this == PATIENT_ID || this == PATIENT_NAME || this == BORN;
  }

  /** Whether two spellings mean the same. A name may come in any order, or lack a middle name. */
  boolean same(String one, String other) {
    if (this != PATIENT_NAME) {
      return one.equalsIgnoreCase(other);
    }
    Set<String> first = Set.copyOf(PlainWords.of(one));
    Set<String> second = Set.copyOf(PlainWords.of(other));
    return first.equals(second)
        || (Math.min(first.size(), second.size()) > 1
            && (first.containsAll(second) || second.containsAll(first)));
  }
}
