package org.residua.engine.spillover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;

/**
 * A line through zero, fitted apart in bands of brightness, since noise grows with it. Tukey's
 * biweight leaves junk and another tube's cells no say, and a band that disagrees has none either.
 *
 * @param error the slope's standard error
 * @param bend how far the middle bands' slopes lie apart, beyond their noise; 0 for a straight line
 */
record RobustSlope(double slope, double error, double bend) {
  private static final int BANDS = 5;
  private static final double TUKEY = 4.685;
  private static final double MAD_TO_SD = 1.4826;
  private static final int ROUNDS = 6;

  /** Bands agree within this many standard errors. */
  private static final double AGREED = 4;

  /**
   * Fits points that come in rising order of brightness.
   *
   * @param each how many of them share one stained event, and so half of their noise
   */
  static RobustSlope of(double[] x, double[] y, int each) {
    List<RobustSlope> bands = new ArrayList<>();
    for (int band = 0; band < BANDS; band++) {
      int from = band * x.length / BANDS;
      int to = (band + 1) * x.length / BANDS;
      bands.add(band(Arrays.copyOfRange(x, from, to), Arrays.copyOfRange(y, from, to), each));
    }
    bands.sort(Comparator.comparingDouble(RobustSlope::slope));
    double sum = 0;
    double weight = 0;
    for (RobustSlope band : bands) {
      if (band.gap(bands.get(BANDS / 2)) <= 0) {
        sum += band.slope / (band.error * band.error);
        weight += 1 / (band.error * band.error);
      }
    }
    return new RobustSlope(
        sum / weight, 1 / Math.sqrt(weight), Math.max(0, bands.get(1).gap(bands.get(BANDS - 2))));
  }

  private double gap(RobustSlope other) {
    return Math.abs(slope - other.slope) - AGREED * Math.hypot(error, other.error);
  }

  /** A ratio of weighted sums, which noise in the dye's own detector cannot flatten. */
  private static RobustSlope band(double[] x, double[] y, int each) {
    double level = Columns.median(x);
    double start = Columns.median(y) / level;
    double noise =
        Math.max(
            1e-7 * Math.abs(level),
            MAD_TO_SD
                * Columns.median(
                    IntStream.range(0, x.length)
                        .mapToDouble(i -> Math.abs(y[i] - start * x[i]))
                        .toArray()));
    double slope = start;
    double run = 0;
    for (int round = 0; round < ROUNDS; round++) {
      double rise = 0;
      run = 0;
      for (int i = 0; i < x.length; i++) {
        double off = (y[i] - slope * x[i]) / (TUKEY * noise);
        double weight = Math.abs(off) < 1 ? (1 - off * off) * (1 - off * off) : 0;
        rise += weight * y[i];
        run += weight * x[i];
      }
      slope = rise / run;
    }
    return new RobustSlope(
        slope, noise * Math.sqrt(x.length * (each + 1) / 2.0) / Math.abs(run), 0);
  }
}
