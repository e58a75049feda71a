package org.residua.engine.contrast.sets;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.residua.engine.contrast.ContrastData;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Thinning;

/**
 * Gives more say to target cells that lie together where the background has none. A hundred cells
 * hardly move the covariance of thirty thousand, so without this a fit shows how donors differ.
 */
final class Novelty {
  private static final int POINTS = 1600;

  /** Enough that fifty cells among forty thousand are kept nearly whole. */
  private static final int TARGET_POINTS = 3200;

  private static final int NEIGHBOURS = 8;

  /**
   * Donors differ, so normal cells lie up to this much farther from controls than from their kin.
   */
  private static final double USUAL_RATIO = 2.4;

  /** The novelty at which a group has half the say of a large one. */
  private static final double HALF_SAY = 0.5;

  /** The most that novel cells count for together, as a share of the whole target. */
  private static final double MOST = 0.5;

  private Novelty() {}

  /** How much each target row counts; 1 on average, and 1 for all when nothing is novel. */
  static float[] counts(float[][] target, float[][] background) {
    int rows = target[0].length;
    float[] counts = ContrastData.ones(rows);
    int[] whole =
        IntStream.range(0, target.length)
            .filter(i -> isWhole(target[i]) && isWhole(background[i]))
            .toArray();
    if (whole.length == 0 || Math.min(rows, background[0].length) <= NEIGHBOURS) {
      return counts;
    }
    Cloud own = thin(target, whole, TARGET_POINTS);
    double[] says = says(own, thin(background, whole, POINTS));
    double total = Arrays.stream(says).sum();
    double share = MOST / Math.max(total, 1);
    Arrays.fill(counts, (float) (1 - share * total));
    for (int point = 0; point < says.length; point++) {
      counts[own.rows()[point]] += (float) (rows * share * says[point]);
    }
    return counts;
  }

  /** Each novel group shares a say of up to 1, so that a large one does not drown a small one. */
  private static double[] says(Cloud own, Cloud other) {
    double[] gaps = new double[own.size()];
    Arrays.parallelSetAll(gaps, point -> smallest(other.distancesFrom(own, point), NEIGHBOURS));
    double[] novelty = new double[own.size()];
    Arrays.parallelSetAll(
        novelty,
        point -> {
          // The nearest of a point's own cloud is the point itself.
          double near = smallest(own.distancesFrom(own, point), NEIGHBOURS + 1) + 1e-6;
          double excess = Math.max(0, Math.sqrt(gaps[point] / near) - USUAL_RATIO);
          return excess * excess;
        });
    double[] says = new double[own.size()];
    Arrays.parallelSetAll(
        says,
        point ->
            novelty[point] == 0
                ? 0
                : novelty[point]
                    / (HALF_SAY + sumWithin(own.distancesFrom(own, point), gaps[point], novelty)));
    return says;
  }

  /** A point's group is whatever lies nearer to it than the background does. */
  private static double sumWithin(float[] squares, double gap, double[] novelty) {
    return IntStream.range(0, squares.length)
        .filter(i -> squares[i] <= gap)
        .mapToDouble(i -> novelty[i])
        .sum();
  }

  private static Cloud thin(float[][] columns, int[] wanted, int points) {
    float[][] picked = Arrays.stream(wanted).mapToObj(i -> columns[i]).toArray(float[][]::new);
    return Thinning.byLandmarks(Cloud.of(picked, Columns.all(picked[0].length), 1), points);
  }

  private static boolean isWhole(float[] column) {
    for (float value : column) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /** The value of the given rank, counted from 1. */
  private static double smallest(float[] values, int rank) {
    return values[Cloud.nearest(values, rank)[rank - 1]];
  }
}
