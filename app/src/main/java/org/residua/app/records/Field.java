package org.residua.app.records;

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
  PURPOSE("Purpose");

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

  boolean ofPatient() {
    return this == PATIENT_ID || this == PATIENT_NAME || this == BORN;
  }

  /** Whether two spellings mean the same. A name's words may come in any order. */
  boolean same(String one, String other) {
    return this == PATIENT_NAME
        ? Set.copyOf(Words.of(one)).equals(Set.copyOf(Words.of(other)))
        : one.equalsIgnoreCase(other);
  }
}
