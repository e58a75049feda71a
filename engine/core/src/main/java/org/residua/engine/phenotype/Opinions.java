package org.residua.engine.phenotype;

import java.util.Arrays;
import java.util.List;

/**
 * What each of a tube's populations is taken for.
 *
 * @param stain how much brighter than the controls' its normal B cells are stained, on each axis
 */
public record Opinions(List<Opinion> each, double[] stain) {
  public Opinions {
    each = List.copyOf(each);
  }

  /** Where a population with the assay's usual staining would lie in this tube. */
  public double[] stained(double[] centre) {
    return shifted(centre, 1);
  }

  /** Where one of this tube's would lie with the usual staining. */
  public double[] asUsual(double[] centre) {
    return shifted(centre, -1);
  }

  private double[] shifted(double[] centre, int sign) {
    double[] moved = new double[centre.length];
    Arrays.setAll(moved, a -> centre[a] + sign * Expectation.shown(centre[a]) * stain[a]);
    return moved;
  }
}
