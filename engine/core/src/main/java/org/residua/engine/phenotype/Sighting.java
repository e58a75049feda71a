package org.residua.engine.phenotype;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * What is known of a population before it is named.
 *
 * @param centre on every axis of the assay, with NaN on those that were not searched
 * @param spread its width on the same axes
 * @param share its cells as a share of the leukocytes
 * @param width how many times wider it is than one kind of cell
 * @param score the mean of its cells' scores
 * @param kappa how many of the points that stand for it show kappa, and {@code lambda} likewise
 * @param slopes the ways from it to larger populations
 */
public record Sighting(
    double[] centre,
    double[] spread,
    double cells,
    double share,
    double width,
    double score,
    double kappa,
    double lambda,
    List<Slope> slopes) {

  /**
   * The way to a larger population.
   *
   * @param to that population's place among the tube's, which are listed from the largest down
   * @param lowest the least density on the way, as a share of that at the start
   */
  public record Slope(int to, double lowest) {}

  public Sighting {
    slopes = List.copyOf(slopes);
  }

  /** The highest {@link Slope#lowest} of its ways, each weighted by where it leads; 0 with none. */
  public double highestWay(IntToDoubleFunction weight) {
    return slopes.stream()
        .mapToDouble(way -> way.lowest() * weight.applyAsDouble(way.to()))
        .max()
        .orElse(0);
  }
}
