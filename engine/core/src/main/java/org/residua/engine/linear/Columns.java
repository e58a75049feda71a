package org.residua.engine.linear;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.residua.engine.work.Chunks;

/** Picks, joins and summarises float columns. */
public final class Columns {
  /** Quantiles of more values than this are taken on a sample. */
  private static final int ENOUGH = 8192;

  private Columns() {}

  public static float[] pick(float[] column, int[] rows) {
    float[] picked = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = column[rows[i]];
    }
    return picked;
  }

  public static int[] pick(int[] values, int[] rows) {
    int[] picked = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = values[rows[i]];
    }
    return picked;
  }

  /** One point as columns of one row. */
  public static float[][] of(double[] point) {
    return Arrays.stream(point)
        .mapToObj(value -> new float[] {(float) value})
        .toArray(float[][]::new);
  }

  /** The first {@code count} whole numbers. */
  public static int[] all(int count) {
    return range(0, count);
  }

  /** The whole numbers from {@code from} up to {@code to}. */
  public static int[] range(int from, int to) {
    int[] rows = new int[to - from];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = from + i;
    }
    return rows;
  }

  public static float[][] pick(float[][] columns, int[] rows) {
    return Arrays.stream(columns).map(column -> pick(column, rows)).toArray(float[][]::new);
  }

  /** A run of the rows. */
  public static float[][] span(float[][] columns, int from, int to) {
    return Arrays.stream(columns).map(c -> Arrays.copyOfRange(c, from, to)).toArray(float[][]::new);
  }

  /** The columns and one more. */
  public static float[][] with(float[][] columns, float[] last) {
    float[][] all = Arrays.copyOf(columns, columns.length + 1);
    all[columns.length] = last;
    return all;
  }

  /** A population's events, all moved by the step from one centre to another. */
  public static float[][] moved(float[][] columns, double[] from, double[] to) {
    float[][] moved = new float[columns.length][columns[0].length];
    for (int axis = 0; axis < moved.length; axis++) {
      for (int i = 0; i < moved[axis].length; i++) {
        moved[axis][i] = columns[axis][i] + (float) (to[axis] - from[axis]);
      }
    }
    return moved;
  }

  /** The rows that pass a test. */
  public static int[] filter(int[] rows, IntPredicate test) {
    int[] kept = new int[rows.length];
    int count = 0;
    for (int row : rows) {
      kept[count] = row;
      count += test.test(row) ? 1 : 0;
    }
    return Arrays.copyOf(kept, count);
  }

  /** The set of those of the first {@code rows} whole numbers that pass a test, on all cores. */
  public static BitSet select(int rows, IntPredicate test) {
    long[] words = new long[Math.ceilDiv(rows, Long.SIZE)];
    Chunks.forEach(
        rows,
        (from, to) -> {
          for (int row = from; row < to; row++) {
            words[row >> 6] |= test.test(row) ? 1L << row : 0;
          }
        });
    return BitSet.valueOf(words);
  }

  /** The parts' rows one after another. */
  public static float[][] join(List<float[][]> parts) {
    int rows = parts.stream().mapToInt(part -> part[0].length).sum();
    float[][] joined = new float[parts.getFirst().length][rows];
    int offset = 0;
    for (float[][] part : parts) {
      for (int axis = 0; axis < joined.length; axis++) {
        System.arraycopy(part[axis], 0, joined[axis], offset, part[axis].length);
      }
      offset += part[0].length;
    }
    return joined;
  }

  /** At most this many of the rows, spread over all of them, and the same ones on every call. */
  public static int[] draw(int[] rows, int most) {
    return rows.length <= most ? rows : pick(rows, draw(rows.length, most));
  }

  /** About this many of a set's rows at most, spread over all of them. */
  public static int[] draw(BitSet rows, int most) {
    int size = rows.cardinality();
    if (size <= most) {
      return rows.stream().toArray();
    }
    return filter(draw(rows.length(), (int) ((long) most * rows.length() / size)), rows::get);
  }

  /** At most this many of the first {@code rows} whole numbers, in order. */
  public static int[] draw(int rows, int most) {
    int[] drawn = new int[Math.min(rows, most)];
    SplittableRandom random = new SplittableRandom(most);
    for (int i = 0; i < drawn.length; i++) {
      long from = (long) i * rows / drawn.length;
      drawn[i] = (int) random.nextLong(from, (i + 1L) * rows / drawn.length);
    }
    return drawn;
  }

  /** The given quantiles; NaN without values. */
  public static double[] quantiles(float[] values, double... shares) {
    float[] sorted = pick(values, draw(values.length, ENOUGH));
    Arrays.sort(sorted);
    return Arrays.stream(shares)
        .map(q -> sorted.length == 0 ? Double.NaN : sorted[(int) (q * (sorted.length - 1) + 0.5)])
        .toArray();
  }

  public static double median(float[] values) {
    return quantiles(values, 0.5)[0];
  }

  /** The middle of a few values, or the mean of the middle two; NaN without any. */
  public static double median(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    int last = sorted.length - 1;
    return last < 0 ? Double.NaN : (sorted[last / 2] + sorted[(last + 1) / 2]) / 2;
  }

  public static double median(float[] column, int[] rows) {
    return median(pick(column, draw(rows, ENOUGH)));
  }

  /** The standard deviation that a Gaussian with these quartiles would have. */
  public static double spread(float[] values) {
    double[] quartiles = quantiles(values, 0.25, 0.75);
    return (quartiles[1] - quartiles[0]) / 1.349;
  }
}
