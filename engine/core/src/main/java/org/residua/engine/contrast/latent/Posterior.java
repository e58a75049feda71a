package org.residua.engine.contrast.latent;

import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Products;

/** What the observed values of one block of rows say of their latent variables. */
final class Posterior {
  private final SimpleMatrix whitener;
  private final double noise;
  private final int observed;

  /** Per latent dimension and row: the posterior mean, before the whitener is applied again. */
  private final double[][] scores;

  private final double[] distances;

  Posterior(
      float[][] columns, Patterns.Block block, double[] mean, double[][] loadings, double noise) {
    this.noise = noise;
    int[] rows = block.rows();
    observed = block.observed().length;
    whitener = SecondMoments.whitener(gram(loadings, block.observed(), noise));
    distances = new double[rows.length];
    double[][] sums = new double[loadings.length][rows.length];
    double[] values = new double[rows.length];
    for (int column : block.observed()) {
      gather(columns[column], rows, mean[column], values);
      addSquares(distances, 1 / noise, values);
      for (int k = 0; k < sums.length; k++) {
        Products.addScaled(sums[k], loadings[k][column], values);
      }
    }
    scores = new double[sums.length][rows.length];
    for (int k = 0; k < scores.length; k++) {
      for (int j = 0; j <= k; j++) {
        Products.addScaled(scores[k], whitener.get(k, j), sums[j]);
      }
      addSquares(distances, -1 / noise, scores[k]);
    }
  }

  /** Each row's squared Mahalanobis distance from the mean, over its observed columns. */
  double[] distances() {
    return distances;
  }

  double logDeterminant() {
    return SecondMoments.logDeterminant(whitener, observed, noise);
  }

  /** The whitened form of a combination of the latent variables, such as a column's loadings. */
  double[] whiten(double[] combination) {
    double[] whitened = new double[combination.length];
    for (int k = 0; k < whitened.length; k++) {
      for (int j = 0; j <= k; j++) {
        whitened[k] += whitener.get(k, j) * combination[j];
      }
    }
    return whitened;
  }

  /** The expected value in each row of a combination that was whitened. */
  double[] expect(double[] whitened) {
    double[] values = new double[distances.length];
    for (int k = 0; k < scores.length; k++) {
      Products.addScaled(values, whitened[k], scores[k]);
    }
    return values;
  }

  private static SimpleMatrix gram(double[][] loadings, int[] observed, double noise) {
    double[][] seen = new double[loadings.length][observed.length];
    double[][] gram = new double[loadings.length][loadings.length];
    for (int k = 0; k < seen.length; k++) {
      for (int i = 0; i < observed.length; i++) {
        seen[k][i] = loadings[k][observed[i]];
      }
      gram[k][k] = noise;
    }
    Products.addPairs(seen, observed.length, gram);
    Products.mirror(gram, 1);
    return new SimpleMatrix(gram);
  }

  private static void gather(float[] column, int[] rows, double mean, double[] values) {
    for (int i = 0; i < rows.length; i++) {
      values[i] = column[rows[i]] - mean;
    }
  }

  private static void addSquares(double[] sums, double factor, double[] values) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * values[i] * values[i];
    }
  }
}
