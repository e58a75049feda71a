package org.residua.engine.baseline;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Partitions;
import org.residua.engine.work.Chunks;
import org.residua.engine.work.Progress;

/** Lloyd's k-means on {@code columns[axis][row]}. */
public final class KMeans {
  private static final int ITERATIONS = 50;
  private static final int CHUNK = 1024;

  /** A fit has settled when an iteration improves it by less than this share. */
  private static final double SETTLED = 1e-5;

  /**
   * A fit's centres.
   *
   * @param clusters each row's cluster, numbered by size from 0 with none empty
   * @param scatter the sum of squared distances to the centres
   */
  public record Fit(float[][] centres, int[] clusters, double scatter) {
    /** Groups other rows by their nearest centres, and numbers the groups afresh. */
    public int[] extendTo(float[][] columns) {
      var nearest = new int[columns[0].length];
      new KMeans(columns).assign(centres, nearest);
      return Partitions.bySize(nearest);
    }
  }

  private record Sums(double[][] totals, int[] counts, double scatter) {}

  private final int rows;
  private final int axes;
  private final float[][] columns;
  private final List<float[][]> chunks;

  private KMeans(float[][] columns) {
    this.columns = columns;
    rows = columns[0].length;
    axes = columns.length;
    chunks =
        Chunks.map(
            rows, CHUNK, (from, to) -> Columns.pick(columns, IntStream.range(from, to).toArray()));
  }

  /** The best of several fits, each started from random rows. */
  public static Fit best(
      float[][] columns, int clusters, int starts, long seed, Progress progress) {
    var kMeans = new KMeans(columns);
    var random = new SplittableRandom(seed);
    Fit best = new Fit(new float[0][], new int[kMeans.rows], Double.POSITIVE_INFINITY);
    for (int start = 0; start < starts; start++) {
      int[] picked =
          random.ints(0, kMeans.rows).distinct().limit(Math.min(clusters, kMeans.rows)).toArray();
      Fit fit = kMeans.from(picked, progress.part((double) start / starts, (start + 1.0) / starts));
      best = fit.scatter() < best.scatter() ? fit : best;
    }
    return best;
  }

  private Fit from(int[] picked, Progress progress) {
    var centres = new float[picked.length][axes];
    for (int cluster = 0; cluster < picked.length; cluster++) {
      for (int axis = 0; axis < axes; axis++) {
        centres[cluster][axis] = columns[axis][picked[cluster]];
      }
    }
    var clusters = new int[rows];
    double scatter = Double.POSITIVE_INFINITY;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      progress.report("k-means", (double) iteration / ITERATIONS);
      List<Sums> parts = assign(centres, clusters);
      double before = scatter;
      scatter = parts.stream().mapToDouble(Sums::scatter).sum();
      if (scatter >= before * (1 - SETTLED)) {
        break;
      }
      move(centres, parts);
    }
    return new Fit(centres, Partitions.bySize(clusters), scatter);
  }

  private List<Sums> assign(float[][] centres, int[] clusters) {
    return Chunks.map(rows, CHUNK, (from, _) -> assign(from, centres, clusters));
  }

  private Sums assign(int from, float[][] centres, int[] clusters) {
    float[][] chunk = chunks.get(from / CHUNK);
    int size = chunk[0].length;
    var distances = new float[size];
    var least = new float[size];
    Arrays.fill(least, Float.POSITIVE_INFINITY);
    for (int cluster = 0; cluster < centres.length; cluster++) {
      NeighbourIndex.measure(chunk, centres[cluster], distances);
      for (int i = 0; i < size; i++) {
        if (distances[i] < least[i]) {
          least[i] = distances[i];
          clusters[from + i] = cluster;
        }
      }
    }
    var totals = new double[centres.length][axes];
    var counts = new int[centres.length];
    double scatter = 0;
    for (int i = 0; i < size; i++) {
      int cluster = clusters[from + i];
      counts[cluster]++;
      scatter += least[i];
      for (int axis = 0; axis < axes; axis++) {
        totals[cluster][axis] += chunk[axis][i];
      }
    }
    return new Sums(totals, counts, scatter);
  }

  private void move(float[][] centres, List<Sums> parts) {
    for (int cluster = 0; cluster < centres.length; cluster++) {
      var total = new double[axes];
      int count = 0;
      for (Sums part : parts) {
        count += part.counts()[cluster];
        for (int axis = 0; axis < axes; axis++) {
          total[axis] += part.totals()[cluster][axis];
        }
      }
      for (int axis = 0; count > 0 && axis < axes; axis++) {
        centres[cluster][axis] = (float) (total[axis] / count);
      }
    }
  }
}
