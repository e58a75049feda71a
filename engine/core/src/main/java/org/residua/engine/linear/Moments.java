package org.residua.engine.linear;

import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.work.Chunks;

/**
 * The mean and covariance of some rows. Those of separate chunks add up to those of the whole.
 *
 * @param weight the number of rows, or the sum of their weights
 * @param covariance divided by the weight, as maximum likelihood has it; zero without rows
 */
public record Moments(double weight, double[] mean, double[][] covariance) {
  private static final int BLOCK = 256;
  private static final int MAX_CHUNKS = 16;

  /** Copies part of one column, so that all rows or chosen ones can be summed. */
  @FunctionalInterface
  private interface Source {
    void read(int column, int from, int count, double[] into);
  }

  /** No rows yet: the start of a sum. */
  public static Moments empty(int width) {
    return new Moments(0, new double[width], new double[width][width]);
  }

  /** Of {@code columns[column][row]}, on all cores. No value may be missing. */
  public static Moments of(float[][] columns) {
    return of(source(columns), columns.length, rows(columns), new float[0]);
  }

  /** Of the chosen rows alone. */
  public static Moments of(float[][] columns, int[] rows) {
    Source source =
        (column, from, count, into) -> {
          for (int i = 0; i < count; i++) {
            into[i] = columns[column][rows[from + i]];
          }
        };
    return of(source, columns.length, rows.length, new float[0]);
  }

  /** With a weight of zero or more for each row, such as its share in a mixture's component. */
  public static Moments weighted(float[][] columns, float[] weights) {
    return of(source(columns), columns.length, weights.length, weights);
  }

  public int width() {
    return mean.length;
  }

  public double totalVariance() {
    return IntStream.range(0, width()).mapToDouble(i -> covariance[i][i]).sum();
  }

  /** The moments of both sets of rows together. */
  public Moments plus(Moments other) {
    if (weight == 0 || other.weight == 0) {
      return weight == 0 ? other : this;
    }
    Moments sum = new Moments(weight + other.weight, mean.clone(), new double[width()][width()]);
    double share = other.weight / sum.weight;
    for (int i = 0; i < width(); i++) {
      double gap = other.mean[i] - mean[i];
      sum.mean[i] += share * gap;
      for (int j = 0; j < width(); j++) {
        sum.covariance[i][j] =
            (1 - share) * covariance[i][j]
                + share * other.covariance[i][j]
                + share * (1 - share) * (gap * (other.mean[j] - mean[j]));
      }
    }
    return sum;
  }

  /** The mean outer product of the rows' distances from a point other than their mean. */
  public double[][] about(double[] origin) {
    double[][] scatter = new double[width()][width()];
    for (int i = 0; i < width(); i++) {
      for (int j = 0; j < width(); j++) {
        scatter[i][j] = covariance[i][j] + (mean[i] - origin[i]) * (mean[j] - origin[j]);
      }
    }
    return scatter;
  }

  private static int rows(float[][] columns) {
    return columns.length == 0 ? 0 : columns[0].length;
  }

  private static Source source(float[][] columns) {
    return (column, from, count, into) -> {
      float[] values = columns[column];
      for (int i = 0; i < count; i++) {
        into[i] = values[from + i];
      }
    };
  }

  private static Moments of(Source source, int width, int rows, float[] weights) {
    int size = Math.max(8 * BLOCK, Math.ceilDiv(rows, MAX_CHUNKS));
    List<Moments> parts =
        Chunks.map(rows, size, (from, to) -> span(source, width, from, to, weights));
    return parts.stream().reduce(empty(width), Moments::plus);
  }

  /** Two passes, because sums of raw squares lose a small spread around a large mean. */
  private static Moments span(Source source, int width, int from, int to, float[] weights) {
    double[][] block = new double[width][Math.min(BLOCK, to - from)];
    double[] factors = new double[BLOCK];
    double[] mean = new double[width];
    double total = 0;
    for (int start = from; start < to; start += BLOCK) {
      int count = Math.min(BLOCK, to - start);
      for (int i = 0; i < count; i++) {
        factors[i] = weights.length == 0 ? 1 : weights[start + i];
        total += factors[i];
      }
      for (int column = 0; column < width; column++) {
        source.read(column, start, count, block[column]);
        mean[column] += sum(block[column], factors, count);
      }
    }
    if (total == 0) {
      return empty(width);
    }
    for (int column = 0; column < width; column++) {
      mean[column] /= total;
    }
    double[][] sums = new double[width][width];
    for (int start = from; start < to; start += BLOCK) {
      int count = Math.min(BLOCK, to - start);
      for (int i = 0; i < count && weights.length > 0; i++) {
        factors[i] = Math.sqrt(weights[start + i]);
      }
      for (int column = 0; column < width; column++) {
        source.read(column, start, count, block[column]);
        centre(block[column], mean[column], factors, count);
      }
      Products.addPairs(block, count, sums);
    }
    Products.mirror(sums, 1 / total);
    return new Moments(total, mean, sums);
  }

  private static double sum(double[] values, double[] factors, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += values[i] * factors[i];
    }
    return sum;
  }

  private static void centre(double[] values, double mean, double[] factors, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = (values[i] - mean) * factors[i];
    }
  }
}
