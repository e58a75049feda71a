package org.residua.app.records.ledger;

/** Something that is done to a case, on purpose or by a change to its sample or its patient. */
public enum CaseAction {
  /** A further acquisition joins it, and it is screened anew. */
  ADD_FILE("add a file to"),
  /** Another case brings a detail that their sample or patient lacked. */
  COMPLETE("fill in the details of"),
  /** Its details change, or it moves to another patient. */
  CORRECT("correct the details of"),
  /** Its patient's name or birth date is corrected on a case of another sample. */
  RENAME("change the name or birth date of the patient of"),
  MERGE("merge the patient of"),
  OVERRULE("overrule a mismatch of"),
  EDIT("edit"),
  RESCREEN("screen again"),
  SUBMIT("submit"),
  RETURN("return"),
  /** The words of its specimen's report change, or the tube that gives the level. */
  INTERPRET("write the interpretation of"),
  SIGN("sign"),
  AMEND("amend"),
  VOID("void");

  private final String verb;

  CaseAction(String verb) {
    this.verb = verb;
  }

  public String verb() {
    return verb;
  }
}
