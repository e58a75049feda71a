package org.residua.engine.phenotype;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A sighting in the terms that every kind asks for, worked out once.
 *
 * @param axes those that were searched
 * @param noise the variance of its centre on each axis
 * @param chains the density of its light chains under each of the {@link Chains}
 * @param treated how believable it is that so many normal B cells have outlived a therapy
 * @param small how believable it is that so many normal cells have a stray marker, from dye or
 *     spill
 */
record Measures(
    int[] axes,
    double[] centre,
    double[] noise,
    double logShare,
    double logWidth,
    double widthNoise,
    double[] chains,
    double treated,
    double small) {

  /** Normal cells with a marker hidden or astray are rarely over this share of the leukocytes. */
  private static final double FEW = 0.001;

  static Measures of(Sighting seen) {
    double excess = Math.max(1, seen.share() / FEW);
    return new Measures(
        IntStream.range(0, seen.centre().length)
            .filter(axis -> !Double.isNaN(seen.centre()[axis]))
            .toArray(),
        seen.centre(),
        Arrays.stream(seen.spread()).map(spread -> spread * spread / seen.cells()).toArray(),
        StrictMath.log10(seen.share()),
        StrictMath.log10(seen.width()),
        0.02 / seen.cells(),
        Arrays.stream(Chains.values()).mapToDouble(chains -> chains.density(seen)).toArray(),
        1 / (excess * excess),
        1 / excess);
  }
}
