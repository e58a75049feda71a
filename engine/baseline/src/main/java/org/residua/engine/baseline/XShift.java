package org.residua.engine.baseline;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.residua.engine.linear.Moments;
import org.residua.engine.work.Progress;

/**
 * X-shift (Samusik and colleagues, 2016): every cell climbs a K-nearest-neighbour density to a
 * peak; peaks with no valley between them join, and so do clusters that overlap. K is taken at the
 * elbow of the number of clusters against K.
 */
public final class XShift {
  private static final int K_STEP = 5;
  private static final int LARGEST_K = 150;
  private static final double OVERLAP = 2;

  /** With fewer axes, a direction says too little, and distances are Euclidean. */
  private static final int LEAST_AXES_FOR_ANGLES = 5;

  /** Each row's cluster, and the K that was chosen. */
  public record Fit(int[] clusters, int k) {}

  private record Shape(double[] mean, double[] deviation) {
    static Shape of(Moments moments) {
      var deviation = new double[moments.width()];
      Arrays.setAll(
          deviation, axis -> Math.sqrt(Math.max(moments.covariance()[axis][axis], 1e-12)));
      return new Shape(moments.mean(), deviation);
    }

    double distanceTo(Shape other) {
      double sum = 0;
      for (int axis = 0; axis < mean.length; axis++) {
        double gap =
            2 * (mean[axis] - other.mean[axis]) / (deviation[axis] + other.deviation[axis]);
        sum += gap * gap;
      }
      return Math.sqrt(sum);
    }
  }

  private XShift() {}

  /** Clusters {@code columns[axis][row]}, by the angle between cells as its authors advise. */
  public static Fit cluster(float[][] columns, Progress progress) {
    int rows = columns[0].length;
    int[] ks =
        IntStream.iterate(K_STEP, k -> k <= LARGEST_K && k < rows, k -> k + K_STEP).toArray();
    if (ks.length == 0) {
      return new Fit(new int[rows], 0);
    }
    float[][] points = columns.length < LEAST_AXES_FOR_ANGLES ? columns : directions(columns);
    var graph = new DensityGraph(points, ks, progress.part(0, 0.8));
    var counts = new double[ks.length];
    for (int level = 0; level < ks.length; level++) {
      Progress part =
          progress.part(0.8, 1).part(level / (double) ks.length, (level + 1.0) / ks.length);
      counts[level] = Arrays.stream(clusterAt(level, graph, columns, part)).max().orElseThrow();
    }
    int elbow = Elbow.of(counts);
    return new Fit(clusterAt(elbow, graph, columns, progress.part(1, 1)), ks[elbow]);
  }

  private static int[] clusterAt(
      int level, DensityGraph graph, float[][] columns, Progress progress) {
    int[] basins = graph.basins(level, progress);
    var groups = new Groups<>(columns, basins, Shape::of, Shape::distanceTo);
    return groups.relabel(basins, groups.mergeBelow(OVERLAP));
  }

  /** Unit vectors, whose Euclidean distances order as their angles do. */
  private static float[][] directions(float[][] columns) {
    var lengths = new float[columns[0].length];
    NeighbourIndex.measure(columns, new float[columns.length], lengths);
    var directions = new float[columns.length][lengths.length];
    for (int axis = 0; axis < columns.length; axis++) {
      for (int row = 0; row < lengths.length; row++) {
        directions[axis][row] = columns[axis][row] / (float) Math.sqrt(lengths[row] + 1e-20);
      }
    }
    return directions;
  }
}
