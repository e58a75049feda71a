package org.residua.app.records.identity;

/** Why a sample was run. */
public enum Purpose {
  FOLLOW_UP("Follow-up"),
  /** Taken before treatment. Its clone guides the search in the patient's later samples. */
  DIAGNOSIS("Diagnosis"),
  /** A normal control, charted for its cytometer. */
  CONTROL("Normal control"),
  /** Brought in to train or validate an assay. It is on no open worklist and no chart. */
  SET_UP("Assay set-up");

  private final String title;

  Purpose(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
