package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Chunks;

/** Thins the crowded places of a cloud and keeps the sparse ones whole. */
public final class Thinning {
  private static final int LANDMARKS = 48;

  /** A smaller component makes no crowd, and may be a rare population. */
  private static final double CROWD = 300;

  private Thinning() {}

  /** To about {@code budget} points, by their distance from random landmarks. */
  public static Cloud byLandmarks(Cloud cloud, int budget) {
    if (cloud.size() <= budget) {
      return cloud;
    }
    Cloud landmarks = cloud.share(LANDMARKS);
    float[] need = new float[cloud.size()];
    Chunks.forEach(
        need.length,
        2048,
        (from, to) ->
            System.arraycopy(
                remoteness(cloud.span(from, to), landmarks), 0, need, from, to - from));
    return thin(cloud, need, budget);
  }

  /**
   * To about {@code budget} points, by how few events a mixture expects at each. A heavy point
   * where little is expected would pass for a population, or draw a clone's component out to
   * itself.
   */
  public static Cloud bySurprise(Cloud cloud, Mixture mixture, int budget) {
    if (cloud.size() <= budget && cloud.events() <= cloud.size()) {
      return cloud;
    }
    double[] intensity = mixture.intensityAt(cloud.columns(), k -> mixture.count(k) > CROWD);
    float[] need = new float[cloud.size()];
    for (int i = 0; i < need.length; i++) {
      double root = Math.sqrt(intensity[i]);
      need[i] = (float) Math.min(1e12, 1 / (root * Math.sqrt(root)));
    }
    return thin(cloud, need, budget);
  }

  /**
   * A third of the budget is spent evenly, and the rest by need. A point that already stands for
   * more events than its need allows is made lighter.
   */
  private static Cloud thin(Cloud cloud, float[] need, int budget) {
    double even = budget / (3.0 * need.length);
    double factor = factorFor(need, even, budget);
    SplittableRandom random = new SplittableRandom(need.length);
    int[] kept =
        IntStream.range(0, need.length)
            .filter(i -> random.nextFloat() < even + factor * need[i])
            .toArray();
    float[] weights = Columns.pick(cloud.weights(), kept);
    for (int i = 0; i < kept.length; i++) {
      weights[i] = (float) Math.max(1, weights[i] / (even + factor * need[kept[i]]));
    }
    return new Cloud(
        Columns.pick(cloud.columns(), kept), weights, Columns.pick(cloud.rows(), kept));
  }

  /** By the second nearest landmark, since the nearest may be one of a rare group itself. */
  private static float[] remoteness(Cloud points, Cloud landmarks) {
    float[] nearest = new float[points.size()];
    Arrays.fill(nearest, 1e4f);
    float[] second = nearest.clone();
    for (int landmark = 0; landmark < landmarks.size(); landmark++) {
      keepLeast(nearest, second, points.distancesFrom(landmarks, landmark));
    }
    for (int i = 0; i < nearest.length; i++) {
      second[i] *= second[i] * second[i];
    }
    return second;
  }

  /** Bisects on a sample of the points for the factor that spends the budget. */
  private static double factorFor(float[] need, double even, int budget) {
    int stride = Math.ceilDiv(need.length, 20_000);
    double low = 1e-12;
    double high = 1e6;
    for (int step = 0; step < 14; step++) {
      double factor = Math.sqrt(low * high);
      double spent = 0;
      for (int i = 0; i < need.length; i += stride) {
        spent += stride * Math.min(1, even + factor * need[i]);
      }
      if (spent > budget) {
        high = factor;
      } else {
        low = factor;
      }
    }
    return low;
  }

  private static void keepLeast(float[] least, float[] second, float[] values) {
    for (int i = 0; i < least.length; i++) {
      second[i] = Math.min(second[i], Math.max(least[i], values[i]));
      least[i] = Math.min(least[i], values[i]);
    }
  }
}
