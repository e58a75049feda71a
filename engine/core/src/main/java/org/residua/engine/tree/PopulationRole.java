package org.residua.engine.tree;

/** What a population means for the result. Stored records hold these names. */
public enum PopulationRole {
  CLL,
  /** An abnormal B-cell population that nobody has confirmed. It sends the tube to review. */
  SUSPECT,
  /** A B-cell clone that is not CLL: confirmed by a person, or the patient's confirmed one. */
  OTHER_CLONE,
  NORMAL_B,
  T_CELLS,
  OTHER_LYMPHOCYTES,
  MYELOID,
  /** Dead cells, doublets and the like, inside the gates or not. */
  ARTEFACT,
  /** The leukocytes, of which percentages are given. */
  DENOMINATOR,
  /** A step on the way, or a gate that is only for looking. */
  NONE;

  /** Whether its cells are a clone, or may be. */
  public boolean abnormal() {
    return this == CLL || this == SUSPECT || this == OTHER_CLONE;
  }

  public boolean bLineage() {
    return abnormal() || this == NORMAL_B;
  }
}
