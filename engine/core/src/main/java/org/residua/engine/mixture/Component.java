package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.residua.engine.linear.Products;

/**
 * One population as a Student's t distribution: a Gaussian's tails would make every outlying normal
 * cell look like a discovery.
 *
 * @param scale the distribution's scale matrix, which plays the part of a covariance
 */
public record Component(double[] centre, double[][] scale) {
  /** Degrees of freedom. A whole number keeps the density free of logarithms. */
  static final int FREEDOM = 8;

  private static final int BLOCK = 1024;

  /** Each half of a Gaussian has its mean this many standard deviations from the middle. */
  private static final double HALF_STEP = 0.8;

  /** A population with independent axes. */
  public static Component of(double[] centre, double[] spread) {
    double[][] scale = new double[centre.length][centre.length];
    for (int axis = 0; axis < centre.length; axis++) {
      scale[axis][axis] = spread[axis] * spread[axis];
    }
    return new Component(centre, scale);
  }

  /** The squared distance between two centres, over the axes from {@code first} on. */
  public static double squaredGap(double[] one, double[] other, int first) {
    double sum = 0;
    for (int axis = first; axis < one.length; axis++) {
      sum += (one[axis] - other[axis]) * (one[axis] - other[axis]);
    }
    return sum;
  }

  /** On its first axes alone. */
  public Component first(int axes) {
    double[][] part = new double[axes][axes];
    for (int axis = 0; axis < Math.min(axes, scale.length); axis++) {
      part[axis] = Arrays.copyOf(scale[axis], axes);
    }
    return new Component(Arrays.copyOf(centre, axes), part);
  }

  /** The width along each axis. */
  public double[] spread() {
    double[] spread = new double[centre.length];
    Arrays.setAll(spread, axis -> Math.sqrt(scale[axis][axis]));
    return spread;
  }

  /** How many times wider than the given spread this is, as a geometric mean over the axes. */
  public double widthAgainst(double[] usual) {
    double[] own = spread();
    double sum = 0;
    for (int axis = 0; axis < own.length; axis++) {
      sum += StrictMath.log(own[axis] / usual[axis]);
    }
    return StrictMath.exp(sum / own.length);
  }

  /** Cells of a population with this centre and these widths, as {@code [axis][cell]}. */
  public float[][] draw(int cells, RandomGenerator random) {
    double[] spread = spread();
    float[][] drawn = new float[centre.length][cells];
    for (int cell = 0; cell < cells; cell++) {
      double squares = 0;
      for (int i = 0; i < FREEDOM; i++) {
        double noise = random.nextGaussian();
        squares += noise * noise;
      }
      double tail = Math.sqrt(FREEDOM / squares);
      for (int axis = 0; axis < centre.length; axis++) {
        drawn[axis][cell] = (float) random.nextGaussian(centre[axis], tail * spread[axis]);
      }
    }
    return drawn;
  }

  /** Its two halves, across the direction in which it most exceeds the given spread. */
  List<Component> halves(double[] usual) {
    int axes = centre.length;
    double[] direction = new double[axes];
    Arrays.setAll(direction, axis -> scale[axis][axis] / (1.0 + axis % 3));
    double variance = 1;
    for (int round = 0; round < 30; round++) {
      double[] next = new double[axes];
      for (int a = 0; a < axes; a++) {
        for (int b = 0; b < axes; b++) {
          next[a] += scale[a][b] / (usual[a] * usual[b]) * direction[b];
        }
      }
      variance = Math.sqrt(Products.dot(next, next));
      for (int axis = 0; axis < axes; axis++) {
        direction[axis] = next[axis] / variance;
      }
    }
    double[] one = centre.clone();
    double[] other = centre.clone();
    double[][] narrower = new double[axes][axes];
    for (int a = 0; a < axes; a++) {
      double step = HALF_STEP * Math.sqrt(variance) * direction[a] * usual[a];
      one[a] += step;
      other[a] -= step;
      for (int b = 0; b < axes; b++) {
        narrower[a][b] =
            scale[a][b] - step * HALF_STEP * Math.sqrt(variance) * direction[b] * usual[b];
      }
    }
    return List.of(new Component(one, narrower), new Component(other, narrower));
  }

  /** The squared Mahalanobis distance of each event in {@code columns[axis][event]}. */
  public float[] distances(float[][] columns) {
    double[][] whitening = whitening();
    float[] distances = new float[columns[0].length];
    for (int start = 0; start < distances.length; start += BLOCK) {
      measure(whitening, columns, start, Math.min(BLOCK, distances.length - start), distances);
    }
    return distances;
  }

  /**
   * The density of so many events at each of these {@link #distances}, up to a factor that all
   * components share.
   */
  double[] density(float[] distances, double events) {
    double[][] whitening = whitening();
    double peak = events;
    for (int axis = 0; axis < centre.length; axis++) {
      peak *= whitening[axis][axis];
    }
    double[] root = roots(distances);
    double[] density = new double[distances.length];
    Arrays.fill(density, peak);
    for (int power = FREEDOM + centre.length; power > 0; power >>= 1) {
      if ((power & 1) == 1) {
        multiply(density, root);
      }
      multiply(root, root);
    }
    return density;
  }

  private static double[] roots(float[] distances) {
    double[] roots = new double[distances.length];
    for (int i = 0; i < roots.length; i++) {
      roots[i] = (float) Math.sqrt(FREEDOM / (FREEDOM + distances[i]));
    }
    return roots;
  }

  private static void multiply(double[] values, double[] by) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= by[i];
    }
  }

  private void measure(double[][] whitening, float[][] columns, int from, int size, float[] out) {
    float[][] centred = new float[centre.length][];
    float[] along = new float[size];
    float[] sum = new float[size];
    for (int axis = 0; axis < centre.length; axis++) {
      centred[axis] = Arrays.copyOfRange(columns[axis], from, from + size);
      shift(centred[axis], (float) -centre[axis]);
      Arrays.fill(along, 0);
      for (int other = 0; other <= axis; other++) {
        addScaled(along, centred[other], (float) whitening[axis][other]);
      }
      addSquares(sum, along);
    }
    System.arraycopy(sum, 0, out, from, size);
  }

  // One loop to a method, so that each is compiled and vectorised early.
  private static void shift(float[] values, float by) {
    for (int i = 0; i < values.length; i++) {
      values[i] += by;
    }
  }

  private static void addScaled(float[] sum, float[] values, float factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }

  private static void addSquares(float[] sum, float[] values) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += values[i] * values[i];
    }
  }

  /** The inverse of the scale matrix's lower Cholesky factor. */
  private double[][] whitening() {
    var cholesky = DecompositionFactory_DDRM.chol(centre.length, true);
    if (!cholesky.decompose(new DMatrixRMaj(scale))) {
      throw new IllegalArgumentException("a population's scale is not positive definite");
    }
    DMatrixRMaj factor = cholesky.getT(CommonOps_DDRM.identity(centre.length));
    TriangularSolver_DDRM.invertLower(factor.data, centre.length);
    return factor.get2DData();
  }
}
