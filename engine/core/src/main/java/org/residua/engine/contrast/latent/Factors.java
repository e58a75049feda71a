package org.residua.engine.contrast.latent;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Eigen;

/**
 * The parameters of the model: the background's covariance is SS' + noise, and the target's adds
 * WW'. The matrices hold one row per latent dimension, so they are S and W transposed.
 */
record Factors(SimpleMatrix shared, SimpleMatrix own, double noise) {
  /** Far above the length at which a dimension's relevance prior has shrunk it away. */
  private static final double VANISHED = 1e-8;

  /**
   * Probabilistic PCA of the background, then the directions in which the target most exceeds it.
   * That is the answer itself when the background is much the larger set.
   */
  static Factors start(
      SecondMoments target, SecondMoments background, int shared, int own, double floor) {
    int width = target.width();
    Eigen common = Eigen.leading(background.matrix().toArray2(), shared);
    SimpleMatrix axes = new SimpleMatrix(common.vectors());
    double rest = background.matrix().trace() - new SimpleMatrix(common.values()).elementSum();
    double noise = Math.max(rest / (width - shared), floor);
    double[] lengths = new double[shared];
    double[] shrink = new double[shared];
    double[] stretch = new double[shared];
    for (int k = 0; k < shared; k++) {
      double excess = Math.max(common.values()[k] - noise, 0.01 * noise);
      lengths[k] = Math.sqrt(excess);
      stretch[k] = Math.sqrt(1 + excess / noise) - 1;
      shrink[k] = 1 / (1 + stretch[k]) - 1;
    }
    SimpleMatrix whitened = along(along(target.matrix(), axes, shrink).transpose(), axes, shrink);
    Eigen extra = Eigen.leading(whitened.toArray2(), own);
    double[] gains = new double[own];
    for (int k = 0; k < own; k++) {
      gains[k] = Math.sqrt(Math.max(extra.values()[k] - noise, 0.01 * noise));
    }
    SimpleMatrix directions = along(new SimpleMatrix(extra.vectors()), axes, stretch);
    return new Factors(
        SimpleMatrix.diag(lengths).mult(axes), SimpleMatrix.diag(gains).mult(directions), noise);
  }

  /** Splits a matrix whose first rows are the shared ones. */
  static Factors of(SimpleMatrix both, int shared, double noise) {
    return new Factors(both.rows(0, shared), both.rows(shared, both.getNumRows()), noise);
  }

  SimpleMatrix both() {
    return shared.concatRows(own);
  }

  int sharedCount() {
    return shared.getNumRows();
  }

  /** The variance that each shared dimension explains, zero where it has been shrunk away. */
  double[] sharedVariances() {
    return IntStream.range(0, sharedCount())
        .mapToDouble(k -> shared.getRow(k).dot(shared.getRow(k)))
        .map(variance -> variance > VANISHED ? variance : 0)
        .toArray();
  }

  /** Without the shared dimensions from {@code count} on. A matrix needs a row, so one of zeros. */
  Factors withShared(int count) {
    SimpleMatrix kept = count > 0 ? shared.rows(0, count) : new SimpleMatrix(1, own.getNumCols());
    return new Factors(kept, own, noise);
  }

  int sharedKept() {
    return (int) Arrays.stream(sharedVariances()).filter(variance -> variance > 0).count();
  }

  /** This plus a multiple of the other, with the noise on a log scale so that it stays positive. */
  Factors plus(double factor, Factors other) {
    return new Factors(
        shared.plus(factor, other.shared),
        own.plus(factor, other.own),
        noise * Math.pow(other.noise, factor));
  }

  double length() {
    return Math.hypot(both().normF(), Math.log(noise));
  }

  /** The same model for data whose variance is so many times larger. */
  Factors inflated(double factor) {
    double root = Math.sqrt(factor);
    return new Factors(shared.scale(root), own.scale(root), noise * factor);
  }

  /** The same model, turned so that the shared dimensions are at right angles, longest first. */
  Factors withOrthogonalShared() {
    SimpleMatrix turned = turn(shared.mult(shared.transpose())).mult(shared);
    return new Factors(oriented(turned), own, noise);
  }

  /** The same model, turned so that t1 is the best determined of the target's own dimensions. */
  Factors withOrderedOwn() {
    SimpleMatrix both = both();
    SimpleMatrix doubt = SecondMoments.gram(both, noise).invert();
    int from = sharedCount();
    int to = both.getNumRows();
    SimpleMatrix turned = turn(doubt.extractMatrix(from, to, from, to).negative()).mult(own);
    return new Factors(shared, oriented(turned), noise);
  }

  private static SimpleMatrix turn(SimpleMatrix symmetric) {
    return new SimpleMatrix(Eigen.of(symmetric.toArray2()).vectors());
  }

  private static SimpleMatrix oriented(SimpleMatrix rows) {
    double[][] values = rows.toArray2();
    double[] signs =
        IntStream.range(0, values.length).mapToDouble(k -> Eigen.sign(values[k])).toArray();
    return SimpleMatrix.diag(signs).mult(rows);
  }

  /** Each row with its part along each unit axis grown by the given share. */
  private static SimpleMatrix along(SimpleMatrix rows, SimpleMatrix axes, double[] shares) {
    return rows.plus(rows.mult(axes.transpose()).mult(SimpleMatrix.diag(shares)).mult(axes));
  }
}
