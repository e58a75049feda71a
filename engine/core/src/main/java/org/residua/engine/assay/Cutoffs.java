package org.residua.engine.assay;

/**
 * The two numbers between a population's odds and the result, each the natural log of some odds.
 *
 * @param call from these odds of CLL, a population is counted
 * @param review from these odds of any clone, it is shown to a person
 */
public record Cutoffs(double call, double review) {
  /** For a model without virtual tubes, and where calibration starts from. */
  public static final Cutoffs DEFAULT = new Cutoffs(2.5, -0.5);
}
