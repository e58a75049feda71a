package org.residua.engine.metric;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How measured levels follow expected ones, all in log10, as residual disease spans five decades.
 *
 * @param bias the mean of measured less expected (Bland and Altman)
 * @param deviation the standard deviation of those differences
 * @param slope of the least-squares line of measured on expected; NaN with a single level
 */
public record Agreement(
    int pairs, double bias, double deviation, double slope, double intercept, double rSquared) {
  private static final double NORMAL_95 = 1.96;

  /** Takes levels above zero, not their logarithms. Empty with fewer than three pairs. */
  public static Optional<Agreement> of(double[] expected, double[] measured) {
    if (expected.length != measured.length) {
      throw new IllegalArgumentException("Each expected level needs one measured level.");
    }
    if (expected.length < 3) {
      return Optional.empty();
    }
    double[] x = logs(expected);
    double[] y = logs(measured);
    double[] gaps = IntStream.range(0, x.length).mapToDouble(i -> y[i] - x[i]).toArray();
    boolean oneLevel = Arrays.stream(x).allMatch(level -> level == x[0]);
    double slope = oneLevel ? Double.NaN : covariance(x, y) / covariance(x, x);
    return Optional.of(
        new Agreement(
            x.length,
            mean(gaps),
            Math.sqrt(covariance(gaps, gaps)),
            slope,
            mean(y) - slope * mean(x),
            slope * covariance(x, y) / covariance(y, y)));
  }

  /** The lower 95% limit of agreement. */
  public double lowerLimit() {
    return bias - NORMAL_95 * deviation;
  }

  /** The upper 95% limit of agreement. */
  public double upperLimit() {
    return bias + NORMAL_95 * deviation;
  }

  private static double[] logs(double[] levels) {
    if (!Arrays.stream(levels).allMatch(level -> level > 0)) {
      throw new IllegalArgumentException("A log scale needs levels above zero.");
    }
    return Arrays.stream(levels).map(Math::log10).toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double covariance(double[] x, double[] y) {
    double meanX = mean(x);
    double meanY = mean(y);
    return IntStream.range(0, x.length).mapToDouble(i -> (x[i] - meanX) * (y[i] - meanY)).sum()
        / (x.length - 1);
  }
}
