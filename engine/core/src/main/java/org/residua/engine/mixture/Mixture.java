package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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

  private record Part(Component shape, float[] distances, double[] density) {}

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
    parts = new ArrayList<>(known.stream().map(shape -> partOf(shape, cloud)).toList());
    counts = new double[fixed];
    Arrays.fill(counts, 1);
    refine(fixed, 15);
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
  Mixture with(double[] centre, int rounds) {
    Mixture grown = new Mixture(this);
    grown.parts.add(partOf(Component.of(centre, usualSpread), cloud));
    grown.counts = Arrays.copyOf(counts, counts.length + 1);
    grown.counts[counts.length] = PRIOR_EVENTS;
    grown.refine(counts.length, rounds);
    return grown;
  }

  /** Refits all the free components together. */
  void settle(int rounds) {
    refine(fixed, rounds);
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

  private void refine(int firstMoving, int rounds) {
    for (int round = 0; round < rounds; round++) {
      double[] perIntensity = intensity();
      for (int i = 0; i < perIntensity.length; i++) {
        perIntensity[i] = cloud.weights()[i] / perIntensity[i];
      }
      for (int k = 0; k < counts.length; k++) {
        double before = counts[k];
        double after = before == 0 ? 0 : before * dot(parts.get(k).density(), perIntensity);
        counts[k] = after < 0.05 ? 0 : after;
        if (k >= firstMoving && after >= 1) {
          parts.set(k, partOf(reshape(parts.get(k), before, perIntensity), cloud));
        }
      }
    }
  }

  private Component reshape(Part part, double count, double[] perIntensity) {
    int axes = usualSpread.length;
    float[] pull = new float[cloud.size()];
    double events = 0;
    double points = 0;
    for (int i = 0; i < pull.length; i++) {
      double share = count * part.density()[i] * perIntensity[i];
      events += share;
      points += share / cloud.weights()[i];
      // The t distribution's weights: a far event pulls less.
      double weight =
          share * (Component.FREEDOM + axes) / (Component.FREEDOM + part.distances()[i]);
      pull[i] = weight < 1e-6 ? 0 : (float) weight;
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
    return new Component(moments.mean(), scale);
  }

  private static Part partOf(Component shape, Cloud cloud) {
    float[] distances = shape.distances(cloud.columns());
    return new Part(shape, distances, shape.density(distances));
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
