package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.work.Chunks;

/**
 * A few thousand weighted events that stand for any number. Crowded places are thinned and sparse
 * ones kept whole, so a fit's cost stays flat and rare cells are not sampled away.
 *
 * @param columns {@code columns[axis][point]}
 * @param weights how many events each point stands for
 * @param rows where each point lay among the events that it was drawn from
 */
public record Cloud(float[][] columns, float[] weights, int[] rows) {
  private static final int LANDMARKS = 48;

  /**
   * Thins events to about {@code budget} points in each of two groups.
   *
   * @param favoured the group of likely finds, which is thinned only if it is itself large
   */
  public static Cloud thin(float[][] columns, IntPredicate favoured, int budget) {
    int events = columns[0].length;
    float[] chance = new float[events];
    for (boolean group : new boolean[] {true, false}) {
      int[] members = IntStream.range(0, events).filter(i -> favoured.test(i) == group).toArray();
      float[] chances = chances(columns, members, budget);
      for (int i = 0; i < members.length; i++) {
        chance[members[i]] = chances[i];
      }
    }
    SplittableRandom random = new SplittableRandom(events);
    int[] rows = IntStream.range(0, events).filter(i -> random.nextFloat() < chance[i]).toArray();
    float[] weights = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      weights[i] = 1 / chance[rows[i]];
    }
    return new Cloud(Columns.pick(columns, rows), weights, rows);
  }

  public int size() {
    return weights.length;
  }

  /** One component as wide as the whole cloud, to take in events that belong to no population. */
  public Component haze() {
    double[] centre = Arrays.stream(columns).mapToDouble(Columns::median).toArray();
    double[] spread = new double[columns.length];
    Arrays.fill(spread, 1.3);
    return Component.of(centre, spread);
  }

  /** The squared distance of every point from one of them. */
  float[] distancesFrom(int point) {
    float[] distances = new float[size()];
    for (float[] column : columns) {
      addSquaredGaps(distances, column, column[point]);
    }
    return distances;
  }

  /** A third of the budget is spent evenly; the rest goes by distance from random landmarks. */
  private static float[] chances(float[][] columns, int[] members, int budget) {
    float[] chances = new float[members.length];
    if (members.length <= budget) {
      Arrays.fill(chances, 1);
      return chances;
    }
    float[][] landmarks = Columns.pick(columns, Columns.draw(members, LANDMARKS));
    Chunks.forEach(
        members.length,
        2048,
        (from, to) -> {
          float[][] part = Columns.pick(columns, Arrays.copyOfRange(members, from, to));
          System.arraycopy(remoteness(part, landmarks), 0, chances, from, to - from);
        });
    double even = budget / (3.0 * members.length);
    double factor = factorFor(chances, even, budget);
    for (int i = 0; i < chances.length; i++) {
      chances[i] = (float) Math.min(1, even + factor * chances[i]);
    }
    return chances;
  }

  private static float[] remoteness(float[][] events, float[][] landmarks) {
    float[] nearest = new float[events[0].length];
    float[] distances = new float[nearest.length];
    Arrays.fill(nearest, 1e4f);
    for (int landmark = 0; landmark < landmarks[0].length; landmark++) {
      Arrays.fill(distances, 0);
      for (int axis = 0; axis < events.length; axis++) {
        addSquaredGaps(distances, events[axis], landmarks[axis][landmark]);
      }
      keepLeast(nearest, distances);
    }
    for (int i = 0; i < nearest.length; i++) {
      nearest[i] *= nearest[i] * nearest[i];
    }
    return nearest;
  }

  /** Bisects on a sample of the events for the factor that spends the budget. */
  private static double factorFor(float[] remoteness, double even, int budget) {
    int stride = Math.ceilDiv(remoteness.length, 20_000);
    double low = 1e-12;
    double high = 1e6;
    for (int step = 0; step < 14; step++) {
      double factor = Math.sqrt(low * high);
      double spent = 0;
      for (int i = 0; i < remoteness.length; i += stride) {
        spent += stride * Math.min(1, even + factor * remoteness[i]);
      }
      if (spent > budget) {
        high = factor;
      } else {
        low = factor;
      }
    }
    return low;
  }

  private static void addSquaredGaps(float[] sum, float[] values, float from) {
    for (int i = 0; i < sum.length; i++) {
      float gap = values[i] - from;
      sum[i] += gap * gap;
    }
  }

  private static void keepLeast(float[] least, float[] values) {
    for (int i = 0; i < least.length; i++) {
      least[i] = Math.min(least[i], values[i]);
    }
  }
}
