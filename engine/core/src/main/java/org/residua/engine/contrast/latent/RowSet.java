package org.residua.engine.contrast.latent;

import java.util.Arrays;
import java.util.List;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Moments;
import org.residua.engine.linear.Products;
import org.residua.engine.work.Chunks;

/** The passes over one set's rows that missing values and heavy tails call for. */
final class RowSet {
  private static final int PARTS = 16;

  private final float[][] columns;
  private final float[] counts;
  private final List<Patterns.Block> blocks;
  private final double total;

  /**
   * What a model expects of the set's complete rows, given the values that were observed.
   *
   * @param moments of the rows, each weighed by how little of an outlier it is
   * @param doubt the sum of the missing values' conditional covariances
   * @param logLikelihood of the observed values alone, less a constant
   */
  record Expected(Moments moments, SimpleMatrix doubt, double logLikelihood, double rows) {
    SecondMoments about(double[] mean) {
      SimpleMatrix sums = new SimpleMatrix(moments.about(mean)).scale(moments.weight());
      return new SecondMoments(rows, sums.plus(doubt).divide(rows));
    }
  }

  private record Part(double logLikelihood, double[][] doubt) {}

  /** Each row of {@code columns} counts as often as {@code counts} says. */
  RowSet(float[][] columns, float[] counts) {
    this.columns = columns;
    this.counts = counts;
    blocks = Patterns.of(columns);
    double sum = 0;
    for (float count : counts) {
      sum += count;
    }
    total = sum;
  }

  /**
   * The E-step over rows, for Student's t with so many degrees of freedom; infinite if Gaussian.
   */
  Expected expect(
      double[] mean, SimpleMatrix loadings, double noise, double freedom, Runnable alive) {
    int width = columns.length;
    double[][] axes = loadings.toArray2();
    double[][] byColumn = loadings.transpose().toArray2();
    float[][] completed = columns.clone();
    blocks.stream()
        .flatMapToInt(block -> Arrays.stream(block.missing()))
        .distinct()
        .forEach(column -> completed[column] = columns[column].clone());
    float[] weights = counts.clone();
    List<Part> parts =
        Chunks.map(
            blocks.size(),
            Math.ceilDiv(blocks.size(), PARTS),
            (from, to) -> {
              alive.run();
              double logLikelihood = 0;
              double[][] doubt = new double[width][width];
              for (Patterns.Block block : blocks.subList(from, to)) {
                Posterior posterior = new Posterior(columns, block, mean, axes, noise);
                logLikelihood += weigh(block, posterior, freedom, weights);
                complete(block, posterior, mean, byColumn, noise, completed, doubt);
              }
              return new Part(logLikelihood, doubt);
            });
    double logLikelihood = 0;
    double[][] doubt = new double[width][width];
    for (Part part : parts) {
      logLikelihood += part.logLikelihood();
      for (int i = 0; i < width; i++) {
        Products.addScaled(doubt[i], 1, part.doubt()[i]);
      }
    }
    Products.mirror(doubt, 1);
    return new Expected(
        Moments.weighted(completed, weights), new SimpleMatrix(doubt), logLikelihood, total);
  }

  /** The posterior means of the latent dimensions from {@code first} on, by dimension and row. */
  float[][] embed(double[] mean, SimpleMatrix loadings, double noise, int first) {
    double[][] axes = loadings.toArray2();
    double[][] units = SimpleMatrix.identity(axes.length).toArray2();
    float[][] coordinates = new float[axes.length - first][counts.length];
    blocks.parallelStream()
        .forEach(
            block -> {
              Posterior posterior = new Posterior(columns, block, mean, axes, noise);
              for (int k = first; k < axes.length; k++) {
                scatter(
                    posterior.expect(posterior.whiten(units[k])), 0, block, coordinates[k - first]);
              }
            });
    return coordinates;
  }

  /** Multiplies each row's weight by its expected precision, and returns the log likelihood. */
  private double weigh(Patterns.Block block, Posterior posterior, double freedom, float[] weights) {
    double[] distances = posterior.distances();
    double logDeterminant = posterior.logDeterminant();
    double power = freedom + block.observed().length;
    double sum = 0;
    for (int i = 0; i < distances.length; i++) {
      int row = block.rows()[i];
      double distance = Math.max(distances[i], 0);
      if (Double.isFinite(freedom)) {
        weights[row] = (float) (counts[row] * power / (freedom + distance));
        distance = power * Math.log(1 + distance / freedom);
      }
      sum += counts[row] * (logDeterminant + distance);
    }
    return -sum / 2;
  }

  /** Gives the missing values their conditional means, and adds up how uncertain those are. */
  private void complete(
      Patterns.Block block,
      Posterior posterior,
      double[] mean,
      double[][] byColumn,
      double noise,
      float[][] completed,
      double[][] doubt) {
    int[] missing = block.missing();
    double variance = 0;
    for (int i = 0; i < block.rows().length && missing.length > 0; i++) {
      variance += noise * counts[block.rows()[i]];
    }
    double[][] whitened = new double[missing.length][];
    for (int i = 0; i < missing.length; i++) {
      int column = missing[i];
      whitened[i] = posterior.whiten(byColumn[column]);
      scatter(posterior.expect(whitened[i]), mean[column], block, completed[column]);
      doubt[column][column] += variance;
      for (int j = 0; j <= i; j++) {
        doubt[column][missing[j]] += variance * Products.dot(whitened[i], whitened[j]);
      }
    }
  }

  private static void scatter(double[] values, double offset, Patterns.Block block, float[] into) {
    for (int i = 0; i < values.length; i++) {
      into[block.rows()[i]] = (float) (offset + values[i]);
    }
  }
}
