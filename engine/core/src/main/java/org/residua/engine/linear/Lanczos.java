package org.residua.engine.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The few largest eigenvalues of a wide matrix, from a small one that has nearly the same. */
final class Lanczos {
  private static final double TOLERANCE = 1e-9;

  private final double[][] matrix;
  private final List<double[]> basis = new ArrayList<>();
  private final List<double[]> images = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);

  private Lanczos(double[][] matrix) {
    this.matrix = matrix;
  }

  static Eigen leading(double[][] symmetric, int count) {
    Lanczos lanczos = new Lanczos(symmetric);
    // Past half the width, the small matrix is no cheaper than the whole one.
    for (int size = 2 * count + 24; size <= symmetric.length / 2; size += size / 2) {
      while (lanczos.basis.size() < size) {
        lanczos.extend(count);
      }
      Eigen small = Eigen.of(lanczos.reduced());
      double[] values = small.values();
      double limit = TOLERANCE * Math.max(Math.abs(values[0]), Math.abs(values[size - 1]));
      Eigen found = lanczos.lift(small.first(count));
      if (lanczos.largestResidual(found) <= limit) {
        return found;
      }
    }
    return Eigen.of(symmetric).first(count);
  }

  /** Starts from as many random vectors as are wanted, so that equal eigenvalues are all found. */
  private void extend(int starts) {
    double[] next = basis.size() < starts ? noise() : images.get(basis.size() - starts).clone();
    double length = Math.sqrt(Products.dot(next, next));
    if (orthogonalise(next) <= 1e-10 * length) {
      next = noise();
      orthogonalise(next);
    }
    basis.add(next);
    images.add(times(next));
  }

  private double[] noise() {
    return random.doubles(matrix.length, -1, 1).toArray();
  }

  /** Makes the vector a unit one at right angles to the basis; returns the length that was left. */
  private double orthogonalise(double[] vector) {
    for (int pass = 0; pass < 2; pass++) {
      for (double[] known : basis) {
        Products.addScaled(vector, -Products.dot(known, vector), known);
      }
    }
    double length = Math.sqrt(Products.dot(vector, vector));
    Arrays.setAll(vector, i -> vector[i] / length);
    return length;
  }

  private double[] times(double[] vector) {
    return combine(Arrays.asList(matrix), vector);
  }

  private double[][] reduced() {
    double[][] small = new double[basis.size()][basis.size()];
    for (int i = 0; i < small.length; i++) {
      for (int j = 0; j <= i; j++) {
        small[i][j] = Products.dot(basis.get(i), images.get(j));
      }
    }
    Products.mirror(small, 1);
    return small;
  }

  private Eigen lift(Eigen small) {
    double[][] vectors = new double[small.values().length][];
    Arrays.setAll(vectors, k -> Eigen.oriented(combine(basis, small.vectors()[k])));
    return new Eigen(small.values(), vectors);
  }

  private double largestResidual(Eigen eigen) {
    double largest = 0;
    for (int k = 0; k < eigen.values().length; k++) {
      double[] residual = times(eigen.vectors()[k]);
      Products.addScaled(residual, -eigen.values()[k], eigen.vectors()[k]);
      largest = Math.max(largest, Math.sqrt(Products.dot(residual, residual)));
    }
    return largest;
  }

  private double[] combine(List<double[]> vectors, double[] factors) {
    double[] sum = new double[matrix.length];
    for (int i = 0; i < factors.length; i++) {
      Products.addScaled(sum, factors[i], vectors.get(i));
    }
    return sum;
  }
}
