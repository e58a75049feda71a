package org.residua.engine.simulate;

/** What a simulated event really is. */
public enum EventKind {
  HELPER_T(Kind.LYMPHOCYTE),
  CYTOTOXIC_T(Kind.LYMPHOCYTE),
  CD20_DIM_T(Kind.LYMPHOCYTE),
  NK(Kind.LYMPHOCYTE),
  NAIVE_B(Kind.LYMPHOCYTE),
  MEMORY_B(Kind.LYMPHOCYTE),
  CD5_B(Kind.LYMPHOCYTE),
  TRANSITIONAL_B(Kind.LYMPHOCYTE),
  EARLY_HAEMATOGONE(Kind.LYMPHOCYTE),
  LATE_HAEMATOGONE(Kind.LYMPHOCYTE),
  PLASMABLAST(Kind.LYMPHOCYTE),
  /** A live single cell of one of the patient's clones. */
  CLONE(Kind.LYMPHOCYTE),
  /** Another patient's CLL cell, left in the fluidics. */
  CARRY_OVER(Kind.LYMPHOCYTE),
  MONOCYTE(Kind.MONOCYTE),
  NEUTROPHIL(Kind.GRANULOCYTE),
  IMMATURE_GRANULOCYTE(Kind.GRANULOCYTE),
  EOSINOPHIL(Kind.GRANULOCYTE),
  BASOPHIL(Kind.GRANULOCYTE),
  RED_CELL_PRECURSOR(Kind.DEBRIS),
  UNLYSED_RED_CELL(Kind.DEBRIS),
  DEBRIS(Kind.DEBRIS),
  DEAD(Kind.ARTEFACT),
  DYE_AGGREGATE(Kind.ARTEFACT),
  /** Any two leukocytes that passed the laser together. */
  DOUBLET(Kind.ARTEFACT),
  /** A B cell, normal or not, that is stuck to a T cell. */
  B_T_DOUBLET(Kind.ARTEFACT),
  AIR(Kind.ARTEFACT);

  /** The broad kinds of event. */
  public enum Kind {
    LYMPHOCYTE,
    MONOCYTE,
    GRANULOCYTE,
    DEBRIS,
    ARTEFACT
  }

  private final Kind kind;

  EventKind(Kind kind) {
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** A live, single white cell: what the denominator of an MRD result should count. */
  public boolean leukocyte() {
    return kind != Kind.DEBRIS && kind != Kind.ARTEFACT;
  }

  public boolean tCell() {
    return this == HELPER_T || this == CYTOTOXIC_T || this == CD20_DIM_T;
  }

  /** Of B lineage, and not leukaemic. */
  public boolean normalB() {
    return compareTo(NAIVE_B) >= 0 && compareTo(PLASMABLAST) <= 0;
  }
}
