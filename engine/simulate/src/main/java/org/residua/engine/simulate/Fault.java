package org.residua.engine.simulate;

/** What can go wrong with a tube. A failed stain is {@link Tube#withFailedStain}. */
public enum Fault {
  /** The flow slows to a fifth for 6-12% of the events, and their signals sag. */
  CLOG,
  /** A burst of 1-2% of the events that are air and read anything, then a gap in time. */
  BUBBLE,
  /** Between 60 and 150 of another patient's CLL cells, which crowd the first few percent. */
  CARRY_OVER,
  /** Raw values and no spillover keyword. */
  MISSING_MATRIX,
  /** Raw values and a spillover matrix with two equal rows. */
  SINGULAR_MATRIX,
  /** Raw values and an identity matrix, as when compensation was never set up. */
  IDENTITY_MATRIX,
  /** Only the CD19+ events were saved. */
  PRE_GATED,
  /** Each detector's gain is 4-10 times too high or too low, and the matrix is the old one. */
  GAIN_SHIFT
}
