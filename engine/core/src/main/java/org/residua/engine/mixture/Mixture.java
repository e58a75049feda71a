package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.linear.Moments;
import org.residua.engine.work.Chunks;

/**
 * Components fitted to a cloud by expectation-maximisation. Every component's number of events is
 * fitted; only the free ones, which follow the fixed ones, change place and shape.
 */
public final class Mixture {
  /** A free component's shape counts the usual shape as this many extra events. */
  private static final double PRIOR_EVENTS = 20;

  /** Values clipped at the end of a scale would otherwise give a component no width. */
  private static final double LEAST_VARIANCE = 0.005;

  private static final double LEAST_DENSITY = 1e-200;

  /** A dip to this share of a peak's density sets the peak apart. */
  private static final double VALLEY = 0.35;

  private static final int PATH_POINTS = 24;

  /** How far a component that seeks something small may stray from its start, in model units. */
  private static final double LEASH = 1.4;

  /** How many times the usual width it may grow to along any axis, if it has a guide. */
  private static final double MOST_WIDENING = 1.7;

  /**
   * What holds a free component. Left alone, one that starts on fifty cells drifts off to patch the
   * edge of fifty thousand.
   *
   * @param start where it is leashed to, if it is
   * @param guide how much each point may pull on it, if they differ
   */
  record Hold(double @Nullable [] start, float @Nullable [] guide) {
    static final Hold NONE = new Hold(null, null);
  }

  private record Part(Component shape, Hold hold, float[] distances, double[] density) {}

  private final Cloud cloud;
  private final double[] usualSpread;
  private final int fixed;
  private final List<Part> parts;
  private double[] counts;

  /**
   * Starts from known populations, whose numbers are fitted at once.
   *
   * @param usualSpread the width of one population along each axis
   */
  public Mixture(Cloud cloud, List<Component> known, double[] usualSpread) {
    this.cloud = cloud;
    this.usualSpread = usualSpread;
    fixed = known.size();
    parts = new ArrayList<>(known.stream().map(shape -> partOf(shape, Hold.NONE, cloud)).toList());
    counts = new double[fixed];
    Arrays.fill(counts, 1);
    refine(_ -> false, 15);
  }

  private Mixture(Mixture other) {
    cloud = other.cloud;
    usualSpread = other.usualSpread;
    fixed = other.fixed;
    parts = new ArrayList<>(other.parts);
    counts = other.counts.clone();
  }

  public Cloud cloud() {
    return cloud;
  }

  public int size() {
    return parts.size();
  }

  /** Whether a component was fitted to this cloud, and not known before. */
  public boolean isFree(int number) {
    return number >= fixed;
  }

  public Component component(int number) {
    return parts.get(number).shape();
  }

  /** How many events a component accounts for. */
  public double count(int number) {
    return counts[number];
  }

  /** A copy with one more free component, fitted from the given place. */
  Mixture with(double[] centre, Hold hold, int rounds) {
    Mixture grown = new Mixture(this);
    grown.parts.add(partOf(Component.of(centre, usualSpread), hold, cloud));
    grown.counts = Arrays.copyOf(counts, counts.length + 1);
    grown.counts[counts.length] = PRIOR_EVENTS;
    grown.refine(k -> k == counts.length, rounds);
    return grown;
  }

  /** Refits the newest component together with the small free ones that it touches. */
  void settleAroundNewest(int rounds) {
    int newest = parts.size() - 1;
    refine(
        k ->
            isFree(k)
                && counts[k] < 20 * counts[newest] + 200
                && Component.squaredGap(component(k).centre(), component(newest).centre(), 0) < 9,
        rounds);
  }

  /** Refits all the free components together. */
  void settle(int rounds) {
    refine(this::isFree, rounds);
  }

  /** How many events each of a component's points stands for, on average. */
  double eventsPerPoint(int number) {
    double[] intensity = intensity();
    double points = 0;
    for (int i = 0; i < intensity.length; i++) {
      points += counts[number] * parts.get(number).density()[i] / intensity[i];
    }
    return points > 0 ? counts[number] / points : 1;
  }

  double logLikelihood() {
    double[] intensity = intensity();
    double sum = -Arrays.stream(counts).sum();
    for (int i = 0; i < intensity.length; i++) {
      sum += cloud.weights()[i] * StrictMath.log(intensity[i]);
    }
    return sum;
  }

  /** The expected density of events at each point of the cloud. */
  double[] intensity() {
    double[] intensity = new double[cloud.size()];
    Arrays.fill(intensity, LEAST_DENSITY);
    for (int k = 0; k < counts.length; k++) {
      addScaled(intensity, parts.get(k).density(), counts[k]);
    }
    return intensity;
  }

  /**
   * For each event, cloud or not, the chance that it belongs to each group of components.
   *
   * @return {@code [group][event]}
   */
  public float[][] membership(float[][] events, List<IntPredicate> groups) {
    float[][] chances = new float[groups.size()][events[0].length];
    Chunks.forEach(
        events[0].length,
        4096,
        (from, to) -> {
          float[][] part = Columns.pick(events, IntStream.range(from, to).toArray());
          double[][] sums = sums(part, groups);
          for (int group = 0; group < chances.length; group++) {
            for (int i = 0; i < to - from; i++) {
              chances[group][from + i] = (float) (sums[group][i] / sums[chances.length][i]);
            }
          }
        });
    return chances;
  }

  /** Whether the density rises from one component's centre to another's without a clear valley. */
  public boolean shoulder(int from, int to) {
    double[] start = component(from).centre();
    double[] end = component(to).centre();
    float[][] path = new float[start.length][PATH_POINTS];
    for (int axis = 0; axis < start.length; axis++) {
      for (int i = 0; i < PATH_POINTS; i++) {
        path[axis][i] = (float) (start[axis] + (end[axis] - start[axis]) * i / (PATH_POINTS - 1));
      }
    }
    double[] density = sums(path, List.of())[0];
    return Arrays.stream(density).allMatch(value -> value > VALLEY * density[0]);
  }

  /** Each group's intensity at the events, then that of all components. */
  private double[][] sums(float[][] events, List<IntPredicate> groups) {
    double[][] sums = new double[groups.size() + 1][events[0].length];
    Arrays.fill(sums[groups.size()], LEAST_DENSITY);
    for (int k = 0; k < counts.length; k++) {
      if (counts[k] > 0) {
        double[] density = component(k).density(component(k).distances(events));
        for (int group = 0; group < sums.length; group++) {
          if (group == groups.size() || groups.get(group).test(k)) {
            addScaled(sums[group], density, counts[k]);
          }
        }
      }
    }
    return sums;
  }

  private void refine(IntPredicate moves, int rounds) {
    for (int round = 0; round < rounds; round++) {
      double[] perIntensity = intensity();
      for (int i = 0; i < perIntensity.length; i++) {
        perIntensity[i] = cloud.weights()[i] / perIntensity[i];
      }
      for (int k = 0; k < counts.length; k++) {
        double before = counts[k];
        double after = before == 0 ? 0 : before * dot(parts.get(k).density(), perIntensity);
        counts[k] = after < 0.05 ? 0 : after;
        if (after >= 1 && moves.test(k)) {
          parts.set(
              k, partOf(reshape(parts.get(k), before, perIntensity), parts.get(k).hold(), cloud));
        }
      }
    }
  }

  private Component reshape(Part part, double count, double[] perIntensity) {
    int axes = usualSpread.length;
    float[] guide = part.hold().guide();
    float[] pull = new float[cloud.size()];
    double events = 0;
    double points = 0;
    for (int i = 0; i < pull.length; i++) {
      double share = count * part.density()[i] * perIntensity[i] * (guide == null ? 1 : guide[i]);
      events += share;
      points += share / cloud.weights()[i];
      // The t distribution's weights: a far event pulls less.
      double weight =
          share * (Component.FREEDOM + axes) / (Component.FREEDOM + part.distances()[i]);
      pull[i] = weight < 1e-6 ? 0 : (float) weight;
    }
    if (events < 0.5) {
      return part.shape();
    }
    Moments moments = Moments.weighted(cloud.columns(), pull);
    double trust = points / (points + PRIOR_EVENTS);
    double[][] scale = new double[axes][axes];
    for (int a = 0; a < axes; a++) {
      for (int b = 0; b < axes; b++) {
        scale[a][b] = trust * moments.covariance()[a][b] * moments.weight() / events;
      }
      scale[a][a] += (1 - trust) * usualSpread[a] * usualSpread[a] + LEAST_VARIANCE;
    }
    if (guide != null) {
      narrow(scale);
    }
    return new Component(leashed(moments.mean(), part.hold().start()), scale);
  }

  private void narrow(double[][] scale) {
    for (int a = 0; a < scale.length; a++) {
      double factor = Math.min(1, MOST_WIDENING * usualSpread[a] / Math.sqrt(scale[a][a]));
      for (int b = 0; b < scale.length; b++) {
        scale[a][b] *= factor;
        scale[b][a] *= factor;
      }
    }
  }

  private static double[] leashed(double[] centre, double @Nullable [] start) {
    if (start == null) {
      return centre;
    }
    double share = Math.min(1, LEASH / Math.sqrt(Component.squaredGap(centre, start, 0)));
    double[] held = new double[centre.length];
    Arrays.setAll(held, axis -> start[axis] + share * (centre[axis] - start[axis]));
    return held;
  }

  private static Part partOf(Component shape, Hold hold, Cloud cloud) {
    float[] distances = shape.distances(cloud.columns());
    return new Part(shape, hold, distances, shape.density(distances));
  }

  private static void addScaled(double[] sum, double[] values, double factor) {
    for (int i = 0; factor > 0 && i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }

  private static double dot(double[] left, double[] right) {
    double sum = 0;
    for (int i = 0; i < left.length; i++) {
      sum += left[i] * right[i];
    }
    return sum;
  }
}
