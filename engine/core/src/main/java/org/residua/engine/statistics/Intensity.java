package org.residua.engine.statistics;

/**
 * A population on one channel, in compensated values. All are NaN for an empty population.
 *
 * @param robustCv half the distance from the 15.87th to the 84.13th percentile, as a percentage of
 *     the median; NaN unless the median is above zero
 */
public record Intensity(double median, double mean, double robustCv) {
  static final Intensity NONE = new Intensity(Double.NaN, Double.NaN, Double.NaN);
}
