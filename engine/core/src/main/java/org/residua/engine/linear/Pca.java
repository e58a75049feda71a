package org.residua.engine.linear;

import java.util.Arrays;

/**
 * The leading principal components of some rows.
 *
 * @param variances along each component
 * @param totalVariance along all of them, kept or not
 */
public record Pca(Projection projection, double[] variances, double totalVariance) {
  /** Components beyond the number of columns are zero, so that one column can still be plotted. */
  public static Pca of(Moments moments, int components) {
    Eigen eigen = Eigen.leading(moments.covariance(), components);
    double[][] axes = new double[components][];
    Arrays.setAll(
        axes, k -> k < moments.width() ? eigen.vectors()[k] : new double[moments.width()]);
    return new Pca(
        new Projection(moments.mean(), axes),
        Arrays.copyOf(eigen.values(), components),
        moments.totalVariance());
  }

  /** The share of the total variance, from 0 to 1, along one component. */
  public double explained(int component) {
    return totalVariance > 0 ? variances[component] / totalVariance : 0;
  }
}
