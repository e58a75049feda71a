package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.residua.engine.compute.simd.Sums;

/**
 * A component of a mixture, on the points that it has any claim to. Leaving out the others makes a
 * small population as cheap to fit as it is small.
 *
 * @param count how many events it accounts for
 * @param points how many of the cloud's points stand for those
 * @param compact whether it is kept as narrow as one kind of cell
 * @param reach its points, whose rows are their places in the cloud
 * @param expected the density of events that it expects at each of them
 */
record Part(
    Component shape,
    double count,
    double points,
    boolean compact,
    Cloud reach,
    float[] distances,
    double[] expected) {

  /** A component's shape counts the usual shape as this many extra points. */
  private static final double PRIOR_POINTS = 20;

  /** Values clipped at the end of a scale would otherwise give a component no width. */
  private static final double LEAST_VARIANCE = 0.005;

  /** How many times the usual width a compact one may grow to along any axis. */
  private static final double MOST_WIDENING = 1.5;

  static Part of(Component shape, double count, double points, boolean compact, Cloud reach) {
    float[] distances = shape.distances(reach.columns());
    return new Part(
        shape, count, points, compact, reach, distances, shape.density(distances, count));
  }

  /** The same, with a claim only to those of the cloud's points that pass a test. */
  Part on(IntPredicate wanted) {
    return of(shape, count, points, compact, reach.where(wanted));
  }

  /** How far its shape rests on its own points, from 0 to 1. */
  double trust() {
    return points / (points + PRIOR_POINTS);
  }

  /** Its share of each of its points, given the density that the whole mixture expects. */
  float[] chances(double[] intensity) {
    int[] rows = reach.rows();
    float[] chances = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      chances[i] = (float) (expected[i] / Math.max(expected[i], intensity[rows[i]]));
    }
    return chances;
  }

  /** Adds what it expects to a cloud's intensity, or with a sign of -1 takes it away. */
  void addTo(double[] intensity, double sign) {
    int[] rows = reach.rows();
    for (int i = 0; i < rows.length; i++) {
      intensity[rows[i]] += sign * expected[i];
    }
  }

  /** One step of expectation-maximisation, in place and shape too if it may move. */
  Part refitted(double[] intensity, double[] usualSpread, boolean moves) {
    float[] chances = chances(intensity);
    double held = Sums.of(chances);
    double events = Sums.dot(chances, reach.weights());
    if (!moves || held < 1) {
      double[] scaled = expected.clone();
      Arrays.setAll(scaled, i -> expected[i] * events / Math.max(count, 1e-30));
      return new Part(shape, events, held, compact, reach, distances, scaled);
    }
    int axes = usualSpread.length;
    float[] roots = pulls(chances, reach.weights(), distances, axes);
    double pull = Sums.dot(roots, roots);
    float[][] pulled = new float[axes][];
    double[] step = new double[axes];
    double[] centre = new double[axes];
    double[][] scale = new double[axes][axes];
    double worth = evenPoints(chances, reach.weights(), events);
    double trust = worth / (worth + PRIOR_POINTS);
    for (int a = 0; a < axes; a++) {
      pulled[a] = pulled(reach.columns()[a], (float) shape.centre()[a], roots);
      step[a] = Sums.dot(pulled[a], roots) / pull;
      centre[a] = shape.centre()[a] + step[a];
      for (int b = 0; b <= a; b++) {
        scale[a][b] = trust * (Sums.dot(pulled[a], pulled[b]) / pull - step[a] * step[b]);
        scale[b][a] = scale[a][b];
      }
      scale[a][a] += (1 - trust) * usualSpread[a] * usualSpread[a] + LEAST_VARIANCE;
    }
    if (compact) {
      narrow(scale, usualSpread);
    }
    return of(new Component(centre, scale), events, held, compact, reach);
  }

  /**
   * How many points of one weight would show a shape as well. Light points among heavy ones add
   * next to nothing, or a component would change its shape on giving up a clone to a seed.
   */
  private static double evenPoints(float[] chances, float[] weights, double events) {
    float[] held = new float[chances.length];
    for (int i = 0; i < held.length; i++) {
      held[i] = chances[i] * weights[i];
    }
    return events * events / Sums.dot(held, weights);
  }

  /** The root of each point's pull. Under a t distribution, a far event pulls less. */
  private static float[] pulls(float[] chances, float[] weights, float[] distances, int axes) {
    float top = Component.FREEDOM + axes;
    float[] roots = new float[chances.length];
    for (int i = 0; i < roots.length; i++) {
      float pull = chances[i] * weights[i] * top / (Component.FREEDOM + distances[i]);
      roots[i] = (float) Math.sqrt(pull + 1e-12f);
    }
    return roots;
  }

  private static float[] pulled(float[] levels, float centre, float[] roots) {
    float[] pulled = new float[levels.length];
    for (int i = 0; i < pulled.length; i++) {
      pulled[i] = (levels[i] - centre) * roots[i];
    }
    return pulled;
  }

  private static void narrow(double[][] scale, double[] usualSpread) {
    for (int a = 0; a < scale.length; a++) {
      double factor = Math.min(1, MOST_WIDENING * usualSpread[a] / Math.sqrt(scale[a][a]));
      for (int b = 0; b < scale.length; b++) {
        scale[a][b] *= factor;
        scale[b][a] *= factor;
      }
    }
  }
}
