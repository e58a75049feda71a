package org.residua.engine.mixture;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.residua.engine.linear.Moments;

/**
 * A component of a mixture, with its distance from each point of the cloud and its density there.
 */
record Part(Component shape, Hold hold, float[] distances, double[] density) {
  /** A free component's shape counts the usual shape as this many extra events. */
  static final double PRIOR_EVENTS = 20;

  /** Values clipped at the end of a scale would otherwise give a component no width. */
  private static final double LEAST_VARIANCE = 0.005;

  /** How far a component that seeks something small may stray from its start, in model units. */
  private static final double LEASH = 1.4;

  /** How many times the usual width a compact one may grow to along any axis. */
  private static final double MOST_WIDENING = 1.7;

  /** A point that pulls less than this is left out of the sums. */
  private static final double LEAST_PULL = 1e-4;

  /**
   * What holds a free component. Left alone, one that starts on fifty cells drifts off to patch the
   * edge of fifty thousand.
   *
   * @param start where it is leashed to, if it is
   * @param compact whether it is kept as narrow as one kind of cell
   * @param lure a factor on its claim to each point, if they differ
   */
  record Hold(double @Nullable [] start, boolean compact, double @Nullable [] lure) {
    static final Hold NONE = new Hold(null, false, null);
  }

  static Part of(Component shape, Hold hold, Cloud cloud) {
    float[] distances = shape.distances(cloud.columns());
    double[] density = shape.density(distances);
    double[] lure = hold.lure();
    if (lure != null) {
      Component.multiply(density, lure);
    }
    return new Part(shape, hold, distances, density);
  }

  /** Off its leash, which could keep it on points that it should give up. */
  Part unleashed() {
    return new Part(shape, Hold.NONE, distances, density);
  }

  /**
   * Fitted to its share of the points.
   *
   * @param perIntensity each point's weight over the density that the whole mixture expects there
   */
  Part refitted(Cloud cloud, double[] usualSpread, double count, double[] perIntensity) {
    int axes = usualSpread.length;
    int[] pulling = new int[cloud.size()];
    float[] pull = new float[cloud.size()];
    int size = 0;
    double events = 0;
    double points = 0;
    for (int i = 0; i < pull.length; i++) {
      double share = count * density[i] * perIntensity[i];
      if (share > LEAST_PULL) {
        events += share;
        points += share / cloud.weights()[i];
        // The t distribution's weights: a far event pulls less.
        pull[size] =
            (float) (share * (Component.FREEDOM + axes) / (Component.FREEDOM + distances[i]));
        pulling[size++] = i;
      }
    }
    if (events < 0.5) {
      return this;
    }
    Moments moments =
        Moments.weighted(
            Columns.pick(cloud.columns(), Arrays.copyOf(pulling, size)), Arrays.copyOf(pull, size));
    double[] centre = leashed(moments.mean());
    double[][] scale = moments.about(centre);
    double trust = points / (points + PRIOR_EVENTS);
    for (int a = 0; a < axes; a++) {
      for (int b = 0; b < axes; b++) {
        scale[a][b] *= trust * moments.weight() / events;
      }
      scale[a][a] += (1 - trust) * usualSpread[a] * usualSpread[a] + LEAST_VARIANCE;
    }
    if (hold.compact()) {
      narrow(scale, usualSpread);
    }
    return of(new Component(centre, scale), hold, cloud);
  }

  /** Its shape with one more axis, from the levels of its own points. A few say little. */
  Component withAxis(Moments own, double usualSpread) {
    double trust = own.weight() / (own.weight() + PRIOR_EVENTS);
    double unknown = 4 * usualSpread * usualSpread;
    return shape.withAxis(
        own.mean()[0], trust * own.covariance()[0][0] + (1 - trust) * unknown + LEAST_VARIANCE);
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

  private double[] leashed(double[] centre) {
    double[] start = hold.start();
    if (start == null) {
      return centre;
    }
    double share = Math.min(1, LEASH / Math.sqrt(Component.squaredGap(centre, start, 0)));
    double[] held = new double[centre.length];
    Arrays.setAll(held, axis -> start[axis] + share * (centre[axis] - start[axis]));
    return held;
  }
}
