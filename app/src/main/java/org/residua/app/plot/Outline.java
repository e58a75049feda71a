package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import org.residua.engine.work.Chunks;

/** A closed polygon in the places of two axes: a lasso, a gate or a rectangle. */
public record Outline(double[] x, double[] y) {
  public static Outline rectangle(double x1, double y1, double x2, double y2) {
    return new Outline(new double[] {x1, x2, x2, x1}, new double[] {y1, y1, y2, y2});
  }

  private boolean crosses(int i, int j, double px, double py) {
    return (y[i] > py) != (y[j] > py) && px < x[i] + (py - y[i]) * (x[j] - x[i]) / (y[j] - y[i]);
  }

  /**
   * The rows of a population that are drawn inside the outline. An event piled on the end of an
   * axis counts as lying there, since that is where the user saw it.
   */
  public BitSet select(Dots dots, Axis xAxis, Axis yAxis) {
    var xs = Arrays.stream(x).summaryStatistics();
    var ys = Arrays.stream(y).summaryStatistics();
    double left = xs.getMin();
    double right = xs.getMax();
    double low = ys.getMin();
    double high = ys.getMax();
    int[][] edges = edgesByBand(low, high);
    float[] across = dots.x();
    float[] up = dots.y();
    long[] words = dots.rows().toLongArray();
    Chunks.forEach(
        words.length,
        Chunks.ROWS / Long.SIZE,
        (from, to) -> {
          for (int word = from; word < to; word++) {
            long inside = 0;
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
              int row = (word << 6) + Long.numberOfTrailingZeros(bits);
              double px = seen(across[row], xAxis);
              double py = seen(up[row], yAxis);
              if (px >= left && px <= right && py >= low && py < high) {
                for (int i : edges[band(py, low, high)]) {
                  // A ray from a point inside crosses the outline an odd number of times.
                  inside ^=
                      crosses(i, i == 0 ? x.length - 1 : i - 1, px, py)
                          ? Long.lowestOneBit(bits)
                          : 0;
                }
              }
            }
            words[word] = inside;
          }
        });
    return BitSet.valueOf(words);
  }

  private static double seen(float place, Axis axis) {
    if (place >= axis.min() && place <= axis.max()) {
      return place;
    }
    return axis.piles() ? Math.clamp(place, axis.min(), axis.max()) : Double.NaN;
  }

  /** A lasso has hundreds of edges, but only a few pass through any one level band. */
  private int[][] edgesByBand(double low, double high) {
    int[][] edges = new int[x.length][0];
    for (int i = 0; i < x.length; i++) {
      double other = y[i == 0 ? x.length - 1 : i - 1];
      int last = band(Math.max(y[i], other), low, high);
      for (int band = band(Math.min(y[i], other), low, high); band <= last; band++) {
        edges[band] = Arrays.copyOf(edges[band], edges[band].length + 1);
        edges[band][edges[band].length - 1] = i;
      }
    }
    return edges;
  }

  private int band(double place, double low, double high) {
    return Math.min(x.length - 1, (int) ((place - low) / (high - low) * x.length));
  }
}
