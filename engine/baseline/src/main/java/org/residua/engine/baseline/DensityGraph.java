package org.residua.engine.baseline;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.residua.engine.work.Progress;

/**
 * Each row's nearest neighbours, and its density at several values of K, from one search. X-shift's
 * estimate falls as the summed distance to the K nearest rows grows, and only its order matters, so
 * that sum, the sparseness, stands in for it.
 */
final class DensityGraph {
  /** The chance of any false peak in the whole file, from which the neighbours are counted. */
  private static final double FALSE_PEAK = 0.01;

  private static final int PEAKS_COMPARED = 24;
  private static final int PROBES = 8;

  private final float[][] columns;
  private final NeighbourIndex index;
  private final int[] ks;
  private final int degree;
  private final int[][] neighbours;
  private final float[][] sparseness;

  /** {@code ks} ascend, and are all below the number of rows. */
  DensityGraph(float[][] columns, int[] ks, Progress progress) {
    this.columns = columns;
    this.ks = ks.clone();
    int rows = columns[0].length;
    index = new NeighbourIndex(columns);
    degree = Math.min(rows - 1, (int) (Math.log(rows / FALSE_PEAK) / Math.log(2)));
    neighbours = new int[rows][];
    sparseness = new float[ks.length][rows];
    int[] order = index.order();
    Blocks.forEach(
        rows,
        "Finding neighbours",
        progress,
        (from, to) -> {
          var nearest = new Nearest(index, Math.max(degree, ks[ks.length - 1]) + 1);
          for (int i = from; i < to; i++) {
            keep(order[i], nearest.to(index.point(order[i])));
          }
        });
  }

  /** The rows that climb to the same peak of the density at {@code ks[level]}. */
  int[] basins(int level, Progress progress) {
    float[] sparse = sparseness[level];
    int[] uphill = new int[sparse.length];
    Arrays.parallelSetAll(uphill, row -> firstDenser(sparse, row));
    int[] peaks = IntStream.range(0, uphill.length).filter(row -> uphill[row] == row).toArray();
    var peakIndex = new NeighbourIndex(columns, peaks, null);
    Blocks.forEach(
        peaks.length,
        "Joining density peaks",
        progress,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            uphill[peaks[i]] = summit(peaks[i], level, peakIndex, peaks.length);
          }
        });
    var forest = new Forest(uphill.length);
    for (int row = 0; row < uphill.length; row++) {
      forest.attach(row, uphill[row]);
    }
    return forest.groups();
  }

  private void keep(int row, Nearest nearest) {
    neighbours[row] = IntStream.rangeClosed(0, degree).map(nearest::row).toArray();
    float sum = 0;
    int rank = 0;
    for (int level = 0; level < ks.length; level++) {
      for (; rank <= ks[level]; rank++) {
        sum += nearest.distance(rank);
      }
      sparseness[level][row] = sum;
    }
  }

  private int firstDenser(float[] sparse, int row) {
    for (int other : neighbours[row]) {
      if (denser(sparse, other, row)) {
        return other;
      }
    }
    return row;
  }

  private static boolean denser(float[] sparse, int row, int than) {
    return sparse[row] < sparse[than] || (sparse[row] == sparse[than] && row < than);
  }

  /** The nearest higher peak that is a Gabriel neighbour with no valley between, or this peak. */
  private int summit(int peak, int level, NeighbourIndex peakIndex, int peaks) {
    float[] here = index.point(peak);
    int count = Math.min(peaks, PEAKS_COMPARED);
    Nearest others = new Nearest(peakIndex, count).to(here);
    for (int rank = 0; rank < count; rank++) {
      int other = others.row(rank);
      if (denser(sparseness[level], other, peak)
          && gabriel(here, others, rank)
          && !valley(here, index.point(other), level, sparseness[level][peak])) {
        return other;
      }
    }
    return peak;
  }

  /** No third peak lies in the ball that has these two at the ends of a diameter. */
  private boolean gabriel(float[] here, Nearest others, int rank) {
    float[] there = index.point(others.row(rank));
    for (int closer = 0; closer < rank; closer++) {
      float[] third = index.point(others.row(closer));
      double angle = 0;
      for (int axis = 0; axis < here.length; axis++) {
        angle += (double) (here[axis] - third[axis]) * (there[axis] - third[axis]);
      }
      if (angle < 0) {
        return false;
      }
    }
    return true;
  }

  private boolean valley(float[] here, float[] there, int level, float ownSparseness) {
    var nearest = new Nearest(index, ks[level]);
    var between = new float[here.length];
    for (int probe = 1; probe <= PROBES; probe++) {
      for (int axis = 0; axis < here.length; axis++) {
        between[axis] = here[axis] + (there[axis] - here[axis]) * probe / (PROBES + 1);
      }
      nearest.to(between);
      if (IntStream.range(0, ks[level]).mapToDouble(nearest::distance).sum() > ownSparseness) {
        return true;
      }
    }
    return false;
  }
}
