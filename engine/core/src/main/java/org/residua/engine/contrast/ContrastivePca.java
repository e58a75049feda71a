package org.residua.engine.contrast;

import java.util.Arrays;
import org.residua.engine.linear.Eigen;
import org.residua.engine.linear.Products;

/** The eigenvectors of the target's scatter less alpha times the background's (Abid et al.). */
record ContrastivePca(double[][] target, double[][] background) {
  /** Without a floor, a direction in which the background happens not to vary would always win. */
  private static final double VARIANCE_FLOOR = 0.1;

  double[][] axes(double alpha, int dimensions) {
    double[][] contrast = new double[target.length][];
    for (int i = 0; i < target.length; i++) {
      contrast[i] = target[i].clone();
      Products.addScaled(contrast[i], -alpha, background[i]);
    }
    return Eigen.leading(contrast, dimensions).vectors();
  }

  /**
   * The alpha whose plane has the highest ratio of target to background variance. It equals that
   * ratio, and a few rounds of setting it to the ratio find it (Newton's method for a trace ratio).
   */
  double automaticAlpha(Runnable alive) {
    double alpha = 1;
    for (int round = 0; round < 30; round++) {
      alive.run();
      double[][] plane = axes(alpha, 2);
      double ratio =
          Arrays.stream(plane).mapToDouble(axis -> variance(target, axis)).sum()
              / Arrays.stream(plane).mapToDouble(this::backgroundVariance).sum();
      if (Math.abs(ratio - alpha) <= 1e-3 * ratio) {
        return ratio;
      }
      alpha = ratio;
    }
    return alpha;
  }

  /** How many times wider the target is than the background along an axis. */
  double enrichment(double[] axis) {
    return Math.sqrt(Math.max(variance(target, axis), 0) / backgroundVariance(axis));
  }

  private double backgroundVariance(double[] axis) {
    return variance(background, axis) + VARIANCE_FLOOR;
  }

  private static double variance(double[][] scatter, double[] axis) {
    double sum = 0;
    for (int i = 0; i < axis.length; i++) {
      sum += axis[i] * Products.dot(scatter[i], axis);
    }
    return sum;
  }
}
