package org.residua.engine.gate;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Lays a grid over a polygon. Most cells lie wholly inside or outside it, and settle their events
 * with one look-up however many corners it has. Only events in a cell with an edge are tested.
 */
final class PolygonSieve implements Sieve {
  /** Along each axis. The first and the last take everything beyond the polygon. */
  private static final int CELLS = 256;

  private static final byte OUTSIDE = 0;
  private static final byte INSIDE = 1;
  private static final byte EDGE = 2;

  private final double[] xs;
  private final double[] ys;
  private final Ruling across;
  private final Ruling up;
  private final byte[] cells = new byte[CELLS * CELLS];

  /** For each row of cells, the edges that pass through it, each by its later corner. */
  private final int[][] edges = new int[CELLS][];

  /** The cells along one axis. */
  private static final class Ruling {
    final Places places;
    final double margin;
    private final float[] column;
    private final double start;
    private final double size;
    private final double slope;
    private final double shift;
    private final int lowest;
    private final int highest;

    Ruling(Places places, double[] corners) {
      this.places = places;
      column = places.column();
      DoubleSummaryStatistics span = Arrays.stream(corners).summaryStatistics();
      double reach = Math.max(Math.abs(span.getMin()), Math.abs(span.getMax()));
      margin = places.error() + 1e-12 * reach;
      size = (span.getMax() - span.getMin() + 4 * margin) / (CELLS - 2);
      start = span.getMin() - 2 * margin - size;
      slope = places.slope() / size;
      shift = -(places.offset() * places.slope() + start) / size;
      lowest = cell(places.dimension().lowest());
      highest = cell(places.dimension().highest());
    }

    int cell(double place) {
      return Math.clamp((int) ((place - start) / size), 0, CELLS - 1);
    }

    int cellOf(int row) {
      return Math.min(Math.max((int) (column[row] * slope + shift), lowest), highest);
    }

    double place(double cell) {
      return start + cell * size;
    }
  }

  PolygonSieve(Polygon polygon, Places x, Places y) {
    xs = Grids.array(polygon.xs());
    ys = Grids.array(polygon.ys());
    across = new Ruling(x, xs);
    up = new Ruling(y, ys);
    for (int band = 0; band < CELLS; band++) {
      double low = up.place(band) - up.margin;
      double high = up.place(band + 1) + up.margin;
      edges[band] =
          IntStream.range(0, xs.length)
              .filter(i -> Math.max(ys[i], ys[before(i)]) >= low)
              .filter(i -> Math.min(ys[i], ys[before(i)]) <= high)
              .toArray();
      for (int edge : edges[band]) {
        mark(edge, band, low, high);
      }
      fill(band);
    }
  }

  private int before(int corner) {
    return (corner == 0 ? xs.length : corner) - 1;
  }

  private void mark(int i, int band, double low, double high) {
    int j = before(i);
    double rise = ys[j] - ys[i];
    double enters = rise == 0 ? 0 : Math.clamp((low - ys[i]) / rise, 0, 1);
    double leaves = rise == 0 ? 1 : Math.clamp((high - ys[i]) / rise, 0, 1);
    double one = xs[i] + enters * (xs[j] - xs[i]);
    double other = xs[i] + leaves * (xs[j] - xs[i]);
    int from = across.cell(Math.min(one, other) - across.margin);
    int to = across.cell(Math.max(one, other) + across.margin);
    Arrays.fill(cells, band * CELLS + from, band * CELLS + to + 1, EDGE);
  }

  /** The cells between two edges are all alike. */
  private void fill(int band) {
    for (int cell = 1; cell < CELLS - 1; cell++) {
      int at = band * CELLS + cell;
      if (cells[at] != EDGE) {
        cells[at] =
            cells[at - 1] == EDGE
                ? side(across.place(cell + 0.5), up.place(band + 0.5), band, 0, 0)
                : cells[at - 1];
      }
    }
  }

  /** Where a point lies, or EDGE if it is within the given errors of one. */
  private byte side(double x, double y, int band, double errorX, double errorY) {
    boolean inside = false;
    for (int i : edges[band]) {
      int j = before(i);
      double run = xs[j] - xs[i];
      double rise = ys[j] - ys[i];
      double left = (y - ys[i]) * run - (x - xs[i]) * rise;
      if (Math.abs(left) <= errorX * Math.abs(rise) + errorY * Math.abs(run)
          && between(x, xs[i], xs[j], errorX)
          && between(y, ys[i], ys[j], errorY)) {
        return EDGE;
      }
      // A ray from a point inside crosses the outline an odd number of times.
      inside ^= (ys[i] > y) != (ys[j] > y) && (left > 0) == (rise > 0);
    }
    return inside ? INSIDE : OUTSIDE;
  }

  private static boolean between(double place, double one, double other, double error) {
    return place >= Math.min(one, other) - error && place <= Math.max(one, other) + error;
  }

  @Override
  public long keep(int first, long events) {
    long kept = 0;
    long doubtful = 0;
    for (long left = events; left != 0; left &= left - 1) {
      int bit = Long.numberOfTrailingZeros(left);
      long cell = cells[up.cellOf(first + bit) * CELLS + across.cellOf(first + bit)];
      kept |= (cell & INSIDE) << bit;
      doubtful |= (cell >> 1) << bit;
    }
    for (long left = doubtful; left != 0; left &= left - 1) {
      kept |= holds(first + Long.numberOfTrailingZeros(left)) ? left & -left : 0;
    }
    return kept;
  }

  private boolean holds(int row) {
    int band = up.cellOf(row);
    byte side =
        side(across.places.roughly(row), up.places.roughly(row), band, across.margin, up.margin);
    if (side == EDGE) {
      side = side(across.places.exactly(row), up.places.exactly(row), band, 0, 0);
    }
    return side != OUTSIDE;
  }
}
