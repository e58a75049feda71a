package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.residua.engine.compute.simd.Sums;
import org.residua.engine.linear.Columns;

/**
 * Weighted events, of which a few thousand can stand for any number. That keeps a fit's cost flat.
 *
 * @param columns {@code columns[axis][point]}
 * @param weights how many events each point stands for
 * @param rows where each point lay among the events that it was drawn from
 */
public record Cloud(float[][] columns, float[] weights, int[] rows) {

  /** All of these events, each of which stands for the same number. */
  public static Cloud of(float[][] columns, int[] rows, double weight) {
    float[] weights = new float[rows.length];
    Arrays.fill(weights, (float) weight);
    return new Cloud(columns, weights, rows);
  }

  public static Cloud join(Cloud... parts) {
    return new Cloud(
        Columns.join(Arrays.stream(parts).map(Cloud::columns).toList()),
        Columns.join(Arrays.stream(parts).map(part -> new float[][] {part.weights}).toList())[0],
        Arrays.stream(parts).flatMapToInt(part -> Arrays.stream(part.rows)).toArray());
  }

  /** The points whose rows pass a test. */
  public Cloud where(IntPredicate wanted) {
    return only(Columns.filter(Columns.all(size()), point -> wanted.test(rows[point])), 1);
  }

  /** At most this many of the points, which together stand for the same events. */
  public Cloud share(int most) {
    int[] points = Columns.draw(size(), most);
    return only(points, (float) size() / Math.max(1, points.length));
  }

  private Cloud only(int[] points, float factor) {
    float[] kept = Columns.pick(weights, points);
    for (int i = 0; i < kept.length; i++) {
      kept[i] *= factor;
    }
    return new Cloud(Columns.pick(columns, points), kept, Columns.pick(rows, points));
  }

  /** With each point's own number as its row. */
  Cloud numbered() {
    return new Cloud(columns, weights, Columns.all(size()));
  }

  /** How many events the points stand for. */
  public double events() {
    return Sums.of(weights);
  }

  /** How many of the events are in rows that pass a test. */
  public double events(IntPredicate wanted) {
    double events = 0;
    for (int point = 0; point < rows.length; point++) {
      events += wanted.test(rows[point]) ? weights[point] : 0;
    }
    return events;
  }

  /** The mean over its events of a value that is given for each row. */
  public double mean(float[] byRow) {
    return Sums.dot(weights, Columns.pick(byRow, rows)) / Math.max(1e-9, events());
  }

  public int size() {
    return weights.length;
  }

  /** One component as wide as the whole cloud, to take in events that belong to no population. */
  Component haze() {
    double[] centre = Arrays.stream(columns).mapToDouble(Columns::median).toArray();
    double[] spread = new double[columns.length];
    Arrays.fill(spread, 1.3);
    return Component.of(centre, spread);
  }

  /** The squared distance of every point from one point of another cloud, or of this one. */
  public float[] distancesFrom(Cloud home, int point) {
    float[] distances = new float[size()];
    for (int axis = 0; axis < columns.length; axis++) {
      addSquaredGaps(distances, columns[axis], home.columns[axis][point]);
    }
    return distances;
  }

  /** The places of the least of some distances, the nearest first. */
  public static int[] nearest(float[] distances, int count) {
    int[] nearest = new int[count];
    float[] least = new float[count];
    Arrays.fill(least, Float.POSITIVE_INFINITY);
    for (int i = 0; i < distances.length; i++) {
      if (distances[i] < least[count - 1]) {
        int place = count - 1;
        for (; place > 0 && least[place - 1] > distances[i]; place--) {
          least[place] = least[place - 1];
          nearest[place] = nearest[place - 1];
        }
        least[place] = distances[i];
        nearest[place] = i;
      }
    }
    return nearest;
  }

  /** A run of the points. */
  Cloud span(int from, int to) {
    return new Cloud(
        Columns.span(columns, from, to),
        Arrays.copyOfRange(weights, from, to),
        Arrays.copyOfRange(rows, from, to));
  }

  private static void addSquaredGaps(float[] sum, float[] values, float from) {
    for (int i = 0; i < sum.length; i++) {
      float gap = values[i] - from;
      sum[i] += gap * gap;
    }
  }
}
