package org.residua.engine.baseline;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.residua.engine.linear.Moments;
import org.residua.engine.metric.Partitions;
import org.residua.engine.mixture.Component;
import org.residua.engine.work.Progress;

/**
 * Improves clusters by treating each as a Gaussian. Unlike in k-means, a small tight cluster can
 * then survive beside a large loose one, and spillover that slants a population does not split it.
 */
public final class GaussianClusters {
  /** A cluster's spread counts the usual spread as this many extra cells. */
  private static final double PRIOR_CELLS = 20;

  /** The least variance, as a share of the usual: values piled at an axis's end have none. */
  private static final double FLOOR = 0.02;

  /**
   * How much of the cost of naming a cell's cluster is charged. With none, two halves of one
   * population stay apart; with all of it, a gradual maturation becomes a single cluster.
   */
  private static final double NAMING = 0.5;

  private final List<Moments> moments;
  private final double[] usual;

  private record Priced(Moments moments, double cost) {}

  private GaussianClusters(float[][] columns, int[] clusters) {
    moments =
        Arrays.stream(Partitions.members(clusters)).map(rows -> Moments.of(columns, rows)).toList();
    usual = new double[columns.length];
    Arrays.setAll(
        usual,
        axis -> moments.stream().mapToDouble(m -> m.covariance()[axis][axis]).average().orElse(0));
  }

  /** Rounds of classification EM. Clusters are numbered from 0 with none empty, in and out. */
  public static int[] refine(float[][] columns, int[] clusters, int rounds, Progress progress) {
    int[] refined = clusters;
    for (int round = 0; round < rounds; round++) {
      Progress part = progress.part((double) round / rounds, (round + 1.0) / rounds);
      refined = new GaussianClusters(columns, refined).assign(columns, part);
    }
    return refined;
  }

  /** Merges the pair that loses least likelihood, until no more than {@code count} are left. */
  public static int[] mergeTo(float[][] columns, int[] clusters, int count) {
    var model = new GaussianClusters(columns, clusters);
    var groups =
        new Groups<>(
            columns,
            clusters,
            moments -> new Priced(moments, model.cost(moments)),
            (a, b) -> model.cost(a.moments().plus(b.moments())) - (a.cost() + b.cost()));
    return groups.relabel(clusters, groups.mergeTo(count));
  }

  private int[] assign(float[][] columns, Progress progress) {
    var clusters = new int[columns[0].length];
    var least = new float[clusters.length];
    Arrays.fill(least, Float.POSITIVE_INFINITY);
    for (int cluster = 0; cluster < moments.size(); cluster++) {
      progress.report("Growing clusters", (double) cluster / moments.size());
      Moments own = moments.get(cluster);
      double[][] covariance = covariance(own);
      float[] distances = new Component(own.mean(), covariance).distances(columns);
      float offset = (float) (logDeterminant(covariance) - 2 * StrictMath.log(own.weight()));
      for (int row = 0; row < clusters.length; row++) {
        if (distances[row] + offset < least[row]) {
          least[row] = distances[row] + offset;
          clusters[row] = cluster;
        }
      }
    }
    return Partitions.bySize(clusters);
  }

  private double cost(Moments cluster) {
    double cells = cluster.weight();
    return cells * (logDeterminant(covariance(cluster)) / 2 - NAMING * StrictMath.log(cells));
  }

  private double[][] covariance(Moments cluster) {
    double trust = cluster.weight() / (cluster.weight() + PRIOR_CELLS);
    var shrunk = new double[usual.length][usual.length];
    for (int axis = 0; axis < usual.length; axis++) {
      for (int other = 0; other < usual.length; other++) {
        shrunk[axis][other] = trust * cluster.covariance()[axis][other];
      }
      shrunk[axis][axis] += (1 - trust + FLOOR) * usual[axis] + 1e-6;
    }
    return shrunk;
  }

  private static double logDeterminant(double[][] covariance) {
    var cholesky = DecompositionFactory_DDRM.chol(covariance.length, true);
    cholesky.decompose(new DMatrixRMaj(covariance));
    DMatrixRMaj factor = cholesky.getT(new DMatrixRMaj(covariance.length, covariance.length));
    double sum = 0;
    for (int axis = 0; axis < covariance.length; axis++) {
      sum += 2 * StrictMath.log(factor.get(axis, axis));
    }
    return sum;
  }
}
