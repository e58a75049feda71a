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
   * Thins events to about {@code budget} points.
   *
   * @param members the events to draw from
   * @param weight how many events each of them already stands for
   */
  public static Cloud thin(float[][] columns, int[] members, double weight, int budget) {
    float[] chances = chances(columns, members, budget);
    SplittableRandom random = new SplittableRandom(members.length);
    int[] kept =
        IntStream.range(0, members.length).filter(i -> random.nextFloat() < chances[i]).toArray();
    float[] weights = new float[kept.length];
    for (int i = 0; i < kept.length; i++) {
      weights[i] = (float) (weight / chances[kept[i]]);
    }
    int[] rows = Columns.pick(members, kept);
    return new Cloud(Columns.pick(columns, rows), weights, rows);
  }

  public static Cloud join(Cloud... parts) {
    return new Cloud(
        Columns.join(Arrays.stream(parts).map(Cloud::columns).toList()),
        Columns.join(Arrays.stream(parts).map(part -> new float[][] {part.weights}).toList())[0],
        Arrays.stream(parts).flatMapToInt(part -> Arrays.stream(part.rows)).toArray());
  }

  /** The points whose rows pass a test. */
  public Cloud where(IntPredicate wanted) {
    return of(Columns.filter(Columns.all(size()), point -> wanted.test(rows[point])), 1);
  }

  /** At most this many of the points, which together stand for the same events. */
  public Cloud share(int most) {
    int[] points = Columns.draw(size(), most);
    return of(points, (float) size() / Math.max(1, points.length));
  }

  private Cloud of(int[] points, float factor) {
    float[] kept = Columns.pick(weights, points);
    for (int i = 0; i < kept.length; i++) {
      kept[i] *= factor;
    }
    return new Cloud(Columns.pick(columns, points), kept, Columns.pick(rows, points));
  }

  /** With each row replaced by that entry of the given numbers. */
  public Cloud renumbered(int[] numbers) {
    return new Cloud(columns, weights, Columns.pick(numbers, rows));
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

  /** By the second nearest landmark, since the nearest may be one of a rare group itself. */
  private static float[] remoteness(float[][] events, float[][] landmarks) {
    float[] nearest = new float[events[0].length];
    float[] distances = new float[nearest.length];
    Arrays.fill(nearest, 1e4f);
    float[] second = nearest.clone();
    for (int landmark = 0; landmark < landmarks[0].length; landmark++) {
      Arrays.fill(distances, 0);
      for (int axis = 0; axis < events.length; axis++) {
        addSquaredGaps(distances, events[axis], landmarks[axis][landmark]);
      }
      keepLeast(nearest, second, distances);
    }
    for (int i = 0; i < nearest.length; i++) {
      second[i] *= second[i] * second[i];
    }
    return second;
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

  private static void keepLeast(float[] least, float[] second, float[] values) {
    for (int i = 0; i < least.length; i++) {
      second[i] = Math.min(second[i], Math.max(least[i], values[i]));
      least[i] = Math.min(least[i], values[i]);
    }
  }
}
