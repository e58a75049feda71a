package org.residua.engine.mixture;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.residua.engine.work.Chunks;

/**
 * One population as a Student's t distribution: a Gaussian's tails would make every outlying normal
 * cell look like a discovery.
 *
 * @param scale the distribution's scale matrix, which plays the part of a covariance
 */
public record Component(double[] centre, double[][] scale) {
  /** Degrees of freedom. A whole number keeps the density free of logarithms. */
  static final int FREEDOM = 6;

  private static final int BLOCK = 2048;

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

  /** With one more axis, independent of the others. */
  Component withAxis(double level, double variance) {
    Component wider = first(centre.length + 1);
    wider.centre[centre.length] = level;
    wider.scale[centre.length][centre.length] = variance;
    return wider;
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

  /** The second largest gap to another's centre along any axis, in this one's widths. */
  public double secondGap(Component other) {
    double[] gaps = spread();
    Arrays.setAll(gaps, axis -> Math.abs(other.centre[axis] - centre[axis]) / gaps[axis]);
    Arrays.sort(gaps);
    return gaps[gaps.length - 2];
  }

  /** The mean correlation between the axes from {@code first} on. */
  public double correlation(int first) {
    double[] spread = spread();
    double sum = 0;
    int pairs = 0;
    for (int a = first; a < spread.length; a++) {
      for (int b = first; b < a; b++) {
        sum += scale[a][b] / (spread[a] * spread[b]);
        pairs++;
      }
    }
    return sum / Math.max(1, pairs);
  }

  /** The squared Mahalanobis distance of each event in {@code columns[axis][event]}. */
  public float[] distances(float[][] columns) {
    double[][] whitening = whitening();
    float[] distances = new float[columns[0].length];
    Chunks.forEach(
        distances.length,
        (from, to) -> {
          for (int start = from; start < to; start += BLOCK) {
            measure(whitening, columns, start, Math.min(BLOCK, to - start), distances);
          }
        });
    return distances;
  }

  /** The density at each of these {@link #distances}, up to a factor that all components share. */
  double[] density(float[] distances) {
    double[][] whitening = whitening();
    double peak = 1;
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
      roots[i] = Math.sqrt(FREEDOM / (FREEDOM + (double) distances[i]));
    }
    return roots;
  }

  static void multiply(double[] values, double[] by) {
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
