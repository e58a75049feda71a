package org.residua.app.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a convex outline of a few corners round a population, on axes that run from 0 to 1. */
public final class Hull {
  /** How far a corner lies past the end of an axis, to hold the events that are piled there. */
  public static final double OVERHANG = 0.004;

  private static final int CELLS = 256;
  private static final int MOST_CORNERS = 8;
  private static final int FEWEST_CORNERS = 5;

  /** A corner that saves less of the plot than this is only in the way. */
  private static final double SMALL_AREA = 0.002;

  private Hull() {}

  private record Corner(double x, double y) {
    Corner minus(Corner other) {
      return new Corner(x - other.x, y - other.y);
    }

    double cross(Corner other) {
      return x * other.y - y * other.x;
    }
  }

  /** An outline that holds every one of the rows, if there is any. */
  public static Optional<Outline> around(float[] x, float[] y, BitSet rows) {
    int[] lowest = new int[CELLS];
    int[] highest = new int[CELLS];
    Arrays.fill(lowest, CELLS);
    Arrays.fill(highest, -1);
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      if (!Float.isNaN(x[row]) && !Float.isNaN(y[row])) {
        int column = cell(x[row]);
        lowest[column] = Math.min(lowest[column], cell(y[row]));
        highest[column] = Math.max(highest[column], cell(y[row]));
      }
    }
    int[] used = IntStream.range(0, CELLS).filter(column -> highest[column] >= 0).toArray();
    if (used.length == 0) {
      return Optional.empty();
    }
    List<Corner> points = new ArrayList<>();
    for (int column : used) {
      for (double across : new double[] {start(column), end(column)}) {
        points.add(new Corner(across, start(lowest[column])));
        points.add(new Corner(across, end(highest[column])));
      }
    }
    points.sort(Comparator.comparingDouble(Corner::x).thenComparingDouble(Corner::y));
    List<Corner> corners = chain(points);
    corners.addAll(chain(points.reversed()));
    boolean dropped = true;
    while (dropped && corners.size() > FEWEST_CORNERS) {
      dropped = dropAnEdge(corners, corners.size() > MOST_CORNERS ? 1 : SMALL_AREA);
    }
    return Optional.of(
        new Outline(
            corners.stream().mapToDouble(Corner::x).toArray(),
            corners.stream().mapToDouble(Corner::y).toArray()));
  }

  private static int cell(float place) {
    return Math.max(0, Math.min(CELLS - 1, (int) (place * CELLS)));
  }

  private static double start(int cell) {
    return (double) cell / CELLS - OVERHANG;
  }

  private static double end(int cell) {
    return (cell + 1.0) / CELLS + OVERHANG;
  }

  /** One side of the hull by Andrew's monotone chain, without its last corner. */
  private static List<Corner> chain(List<Corner> sorted) {
    List<Corner> side = new ArrayList<>();
    for (Corner next : sorted) {
      while (side.size() >= 2
          && side.getLast().minus(side.get(side.size() - 2)).cross(next.minus(side.getLast()))
              <= 1e-12) {
        side.removeLast();
      }
      side.add(next);
    }
    side.removeLast();
    return side;
  }

  /** Replaces the edge that costs the least area by the point where its two neighbours meet. */
  private static boolean dropAnEdge(List<Corner> corners, double mostArea) {
    int count = corners.size();
    int best = -1;
    Corner meeting = corners.getFirst();
    double least = mostArea;
    for (int i = 0; i < count; i++) {
      Corner from = corners.get(i);
      Corner to = corners.get((i + 1) % count);
      Corner before = from.minus(corners.get((i + count - 1) % count));
      Corner after = corners.get((i + 2) % count).minus(to);
      Corner edge = to.minus(from);
      double reach = edge.cross(after) / before.cross(after);
      Corner met = new Corner(from.x + reach * before.x, from.y + reach * before.y);
      double area = reach * before.cross(edge) / 2;
      boolean onThePlot =
          Math.max(Math.abs(met.x - 0.5), Math.abs(met.y - 0.5)) <= 0.5 + OVERHANG + 1e-9;
      if (reach > 0 && onThePlot && area < least) {
        least = area;
        best = i;
        meeting = met;
      }
    }
    if (best >= 0) {
      corners.set(best, meeting);
      corners.remove((best + 1) % count);
    }
    return best >= 0;
  }
}
