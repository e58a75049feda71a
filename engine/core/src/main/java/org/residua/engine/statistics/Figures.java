package org.residua.engine.statistics;

import java.util.List;

/**
 * One population's statistics. What cannot be worked out is NaN.
 *
 * @param percentOfLeukocytes the share of the leukocytes that is in this population
 * @param percentOfBCells the same of the B cells
 * @param kappa how many of its B cells show kappa; 0 if the panel cannot tell
 * @param lambda the same for lambda
 * @param intensities in the order of {@link Tabulator#channels}
 */
public record Figures(
    String population,
    String parent,
    int count,
    double percentOfParent,
    double percentOfLeukocytes,
    double percentOfBCells,
    double perMicrolitre,
    int kappa,
    int lambda,
    List<Intensity> intensities) {
  /** Fewer cells than this give a ratio that is mostly chance. */
  private static final int LEAST_FOR_RATIO = 20;

  public Figures {
    intensities = List.copyOf(intensities);
  }

  /** Infinite if no cell shows lambda. */
  public double kappaToLambda() {
    return kappa + lambda < LEAST_FOR_RATIO ? Double.NaN : (double) kappa / lambda;
  }
}
