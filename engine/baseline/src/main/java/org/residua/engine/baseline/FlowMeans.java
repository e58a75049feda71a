package org.residua.engine.baseline;

import java.util.List;
import org.residua.engine.linear.Eigen;
import org.residua.engine.linear.Moments;
import org.residua.engine.linear.Pca;
import org.residua.engine.work.Progress;

/**
 * flowMeans (Aghaeepour and colleagues, 2011): k-means with too many clusters, which are then
 * merged by a symmetric Mahalanobis distance, so that several together can cover a concave
 * population.
 */
public final class FlowMeans {
  private static final int STARTS = 10;
  private static final int SPARE_CLUSTERS = 10;
  private static final int BINS = 256;

  /** A cluster's mean, and the axes along which it has unit variance. */
  private record Shape(double[] mean, Eigen axes) {
    static Shape of(Moments moments) {
      return new Shape(moments.mean(), Eigen.of(moments.covariance()));
    }

    double distanceTo(Shape other) {
      double sum = 0;
      for (int axis = 0; axis < mean.length; axis++) {
        double along = 0;
        for (int i = 0; i < mean.length; i++) {
          along += axes.vectors()[axis][i] * (other.mean[i] - mean[i]);
        }
        sum += along * along / Math.max(axes.values()[axis], 1e-9);
      }
      return Math.sqrt(sum);
    }
  }

  private FlowMeans() {}

  /** Merges down to a given number of clusters, as Weber and Robinson ran it. */
  public static int[] cluster(float[][] columns, int clusters, long seed, Progress progress) {
    int modes = modes(columns);
    int most = modes < clusters ? clusters + SPARE_CLUSTERS : modes;
    int[] start = KMeans.best(columns, most, STARTS, seed, progress).clusters();
    Groups<Shape> groups = groups(columns, start);
    return groups.relabel(start, groups.mergeTo(clusters));
  }

  /** Stops where the distance between merged clusters starts to climb. */
  public static int[] cluster(float[][] columns, long seed, Progress progress) {
    int[] start = KMeans.best(columns, modes(columns), STARTS, seed, progress).clusters();
    Groups<Shape> groups = groups(columns, start);
    List<Linkage> merges = groups.mergeTo(1);
    int elbow = Elbow.of(merges.stream().mapToDouble(Linkage::cost).toArray());
    return groups.relabel(start, merges.subList(0, merges.size() < 3 ? 0 : elbow + 1));
  }

  private static Groups<Shape> groups(float[][] columns, int[] clusters) {
    return new Groups<>(
        columns, clusters, Shape::of, (a, b) -> Math.min(a.distanceTo(b), b.distanceTo(a)));
  }

  /** The modes along all the principal components together. */
  static int modes(float[][] columns) {
    Pca pca = Pca.of(Moments.of(columns), columns.length);
    float[][] components = pca.projection().apply(columns);
    int modes = 0;
    for (int axis = 0; axis < components.length; axis++) {
      modes += modes(components[axis], Math.sqrt(Math.max(pca.variances()[axis], 1e-12)));
    }
    return Math.max(3, modes);
  }

  /** Peaks of a kernel density estimate that rise three standard errors above their valleys. */
  private static int modes(float[] centred, double deviation) {
    var counts = new double[BINS];
    for (float value : centred) {
      counts[Math.clamp((long) (BINS * (0.5 + value / (12 * deviation))), 0, BINS - 1)]++;
    }
    double bandwidth = Math.max(1, 0.9 * StrictMath.pow(centred.length, -0.2) * BINS / 12);
    int modes = 0;
    boolean climbing = true;
    double extreme = 0;
    for (int bin = 0; bin < BINS + 5 * bandwidth; bin++) {
      double smooth = 0;
      for (int other = 0; other < BINS; other++) {
        double gap = (bin - other) / bandwidth;
        smooth += Math.abs(gap) < 4 ? counts[other] * StrictMath.exp(-gap * gap / 2) : 0;
      }
      if (climbing == (smooth > extreme)) {
        extreme = smooth;
      } else if (Math.abs(smooth - extreme) > 3 * Math.sqrt(smooth + extreme)) {
        modes += climbing ? 1 : 0;
        climbing = !climbing;
        extreme = smooth;
      }
    }
    return Math.max(1, modes);
  }
}
