package org.residua.engine.contrast;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.residua.engine.metric.Partitions;

/** How well known classes stand apart in the first two dimensions of a plot. */
public final class Separation {
  private Separation() {}

  /** The mean silhouette, for classes numbered from zero. */
  public static double silhouette(float[][] plot, IntUnaryOperator classOf) {
    return Partitions.silhouette(plot, IntStream.range(0, plot[0].length).map(classOf).toArray());
  }

  /** The share of a member's ten nearest neighbours that are members, averaged over members. */
  public static double neighbours(float[][] plot, boolean[] member) {
    return IntStream.range(0, member.length)
        .filter(row -> member[row])
        .mapToDouble(row -> nearestMembers(plot, member, row) / 10.0)
        .average()
        .orElseThrow();
  }

  private static long nearestMembers(float[][] plot, boolean[] member, int row) {
    // Ten members lie within this reach, so no farther row can be among the nearest ten.
    double reach =
        IntStream.range(0, member.length)
            .filter(other -> member[other])
            .mapToDouble(other -> distance(plot, row, other))
            .sorted()
            .toArray()[10];
    return IntStream.range(0, member.length)
        .filter(other -> other != row && distance(plot, row, other) <= reach)
        .boxed()
        .sorted(Comparator.comparingDouble(other -> distance(plot, row, other)))
        .limit(10)
        .filter(other -> member[other])
        .count();
  }

  private static double distance(float[][] plot, int a, int b) {
    double x = plot[0][a] - plot[0][b];
    double y = plot[1][a] - plot[1][b];
    return Math.sqrt(x * x + y * y);
  }
}
