package org.residua.engine.contrast.latent;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.simple.SimpleMatrix;

/**
 * All that a Gaussian fit needs of a set: how many rows it has and their mean outer product about
 * the model's mean. Steps on it cost the same for any number of rows.
 */
record SecondMoments(double rows, SimpleMatrix matrix) {
  /**
   * Sums over the rows of what the model expects of their latent variables z.
   *
   * @param latent of zz'
   * @param cross of zx'
   * @param logLikelihood of the rows, less a constant
   */
  record Expected(SimpleMatrix latent, SimpleMatrix cross, double logLikelihood) {}

  int width() {
    return matrix.getNumCols();
  }

  double squares() {
    return rows * matrix.trace();
  }

  Expected expect(SimpleMatrix loadings, double noise) {
    SimpleMatrix whitener = whitener(gram(loadings, noise));
    SimpleMatrix inverse = whitener.transpose().mult(whitener);
    SimpleMatrix gain = inverse.mult(loadings);
    SimpleMatrix cross = gain.mult(matrix);
    SimpleMatrix latent = cross.mult(gain.transpose()).plus(noise, inverse);
    double distance = (matrix.trace() - cross.elementMult(loadings).elementSum()) / noise;
    return new Expected(
        latent.scale(rows),
        cross.scale(rows),
        -0.5 * rows * (logDeterminant(whitener, width(), noise) + distance));
  }

  /** The small matrix through which the inverse of the whole covariance is applied (Woodbury). */
  static SimpleMatrix gram(SimpleMatrix loadings, double noise) {
    return loadings
        .mult(loadings.transpose())
        .plus(noise, SimpleMatrix.identity(loadings.getNumRows()));
  }

  /** The inverse of the lower Cholesky factor; not a number if there is none. */
  static SimpleMatrix whitener(SimpleMatrix gram) {
    int size = gram.getNumRows();
    var cholesky = DecompositionFactory_DDRM.chol(size, true);
    if (!cholesky.decompose(gram.getDDRM().copy())) {
      return SimpleMatrix.filled(size, size, Double.NaN);
    }
    DMatrixRMaj factor = cholesky.getT(null);
    TriangularSolver_DDRM.invertLower(factor.data, size);
    return SimpleMatrix.wrap(factor);
  }

  /** Of the covariance of so many columns, from the whitener of their Gram matrix. */
  static double logDeterminant(SimpleMatrix whitener, int columns, double noise) {
    double sum = (columns - whitener.getNumRows()) * Math.log(noise);
    for (int k = 0; k < whitener.getNumRows(); k++) {
      sum -= 2 * Math.log(whitener.get(k, k));
    }
    return sum;
  }
}
