package org.residua.engine.model;

/**
 * What training minimises: elboWeight * (reconstruction + klWeight * divergence), averaged over the
 * batch, plus anchorWeight * the cross-entropy of q(y|z), averaged over its anchored cells.
 *
 * @param klWeight the warm-up, times beta
 */
public record Objective(
    double elboWeight, Schedule klWeight, double anchorWeight, Temperature temperature) {
  private static final int WARM_UP_STEPS = 500;

  /** The paper's learning rate. */
  public static final Schedule PUBLISHED_RATE = Schedule.exponential(1e-4, 0.99, 3500);

  /** The paper's objective, which has no anchors. */
  public static Objective published() {
    return new Objective(
        1, Schedule.linear(0, 1, WARM_UP_STEPS), 0, Temperature.fixed(Temperature.PUBLISHED));
  }

  /** With a KL weight that rises from 0 to {@code beta}; 0 steps is no warm-up. */
  public Objective withWarmUp(int steps, double beta) {
    return new Objective(elboWeight, Schedule.linear(0, beta, steps), anchorWeight, temperature);
  }

  public Objective withWeights(double elbo, double anchor) {
    return new Objective(elbo, klWeight, anchor, temperature);
  }

  public Objective withTemperature(Temperature other) {
    return new Objective(elboWeight, klWeight, anchorWeight, other);
  }
}
