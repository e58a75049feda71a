package org.residua.engine.spillover;

import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;

/**
 * Stained events, and the unstained events that stand beside them in scatter.
 *
 * @param stained rows of the stained control, each repeated for each of its partners
 * @param rows the partners' rows in {@code control}
 * @param each how many partners a stained event has
 * @param distance the median, in the stained events' quartile ranges
 */
record Partners(int[] stained, StainControl control, int[] rows, int each, double distance) {
  private static final int MOST_PAIRS = 8_000;

  /** Candidates are dealt into hands of at least this size, and each search looks through one. */
  private static final int HAND = 2_000;

  private static final int MOST_HANDS = 10;

  /** Events are of one kind within this distance. */
  private static final double ALIKE = 0.25;

  /** Few stained events get several partners each, so that the partners add little noise. */
  static Partners of(StainControl control, int[] events, StainControl other, int[] candidates) {
    int[] pool = StainControl.spread(candidates, MOST_HANDS * HAND);
    int hands = Math.max(1, pool.length / HAND);
    int[] used = StainControl.spread(events, MOST_PAIRS);
    int each = Math.min(hands, MOST_PAIRS / used.length);
    int[] stained = IntStream.range(0, each * used.length).map(i -> used[i / each]).toArray();
    int axes = Math.min(control.scatter().length, other.scatter().length);
    float[][] at = Columns.pick(other.scatter(), pool);
    double[] weight = new double[axes];
    for (int axis = 0; axis < axes; axis++) {
      double[] quartiles =
          Columns.quantiles(Columns.pick(control.scatter()[axis], used), 0.25, 0.75);
      weight[axis] = quartiles[1] > quartiles[0] ? 1 / (quartiles[1] - quartiles[0]) : 0;
    }
    int size = pool.length / hands;
    int[] rows = new int[stained.length];
    float[] distances = new float[stained.length];
    for (int i = 0; i < stained.length; i++) {
      int first = i % hands * size;
      double least = Double.POSITIVE_INFINITY;
      // Each search starts elsewhere, so that events which are equally near take turns.
      for (int step = 0, j = i / hands % size; step < size; step++, j = j + 1 == size ? 0 : j + 1) {
        double square = 0;
        for (int axis = 0; axis < axes; axis++) {
          double gap = (at[axis][first + j] - control.scatter()[axis][stained[i]]) * weight[axis];
          square += gap * gap;
        }
        if (square < least) {
          least = square;
          rows[i] = pool[first + j];
        }
      }
      distances[i] = (float) Math.sqrt(least);
    }
    return new Partners(stained, other, rows, each, Columns.median(distances));
  }

  boolean alike() {
    return distance <= ALIKE;
  }

  boolean close() {
    return distance <= ALIKE / 2;
  }
}
