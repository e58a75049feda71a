package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.residua.engine.compute.simd.Sums;
import org.residua.engine.linear.Products;

/**
 * One population as a Student's t distribution: a Gaussian's tails would make every outlying normal
 * cell look like a discovery.
 */
public final class Component {
  /** Degrees of freedom. A whole number keeps the density free of logarithms. */
  static final int FREEDOM = 8;

  /** Each half of a Gaussian has its mean this many standard deviations from the middle. */
  private static final double HALF_STEP = 0.8;

  private final double[] centre;
  private final double[][] scale;

  /** The map that makes it round and puts it at zero, as {@link Sums#squaredLengths} takes it. */
  private final float[] whitening;

  /** Its density at its centre, up to a factor that all components share. */
  private final double peak;

  /** Takes the scale matrix, which plays the part of a covariance. */
  public Component(double[] centre, double[][] scale) {
    this.centre = centre;
    this.scale = scale;
    int axes = centre.length;
    DMatrixRMaj factor = new DMatrixRMaj(scale);
    if (!DecompositionFactory_DDRM.chol(axes, true).decompose(factor)) {
      throw new IllegalArgumentException("a population's scale is not positive definite");
    }
    TriangularSolver_DDRM.invertLower(factor.data, axes);
    whitening = new float[axes * (axes + 3) / 2];
    double product = 1;
    int term = 0;
    for (int axis = 0; axis < axes; axis++) {
      double shift = 0;
      for (int other = 0; other <= axis; other++) {
        whitening[term + 1 + other] = (float) factor.get(axis, other);
        shift -= factor.get(axis, other) * centre[other];
      }
      whitening[term] = (float) shift;
      term += axis + 2;
      product *= factor.get(axis, axis);
    }
    peak = product;
  }

  /** Callers must not change it. */
  public double[] centre() {
    return centre;
  }

  double[][] scale() {
    return scale;
  }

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
    return Sums.squaredLengths(whitening, columns, centre.length);
  }

  /**
   * The density of so many events at each of these {@link #distances}, up to a factor that all
   * components share.
   */
  double[] density(float[] distances, double events) {
    double[] root = roots(distances);
    double[] density = new double[distances.length];
    Arrays.fill(density, peak * events);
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
}
