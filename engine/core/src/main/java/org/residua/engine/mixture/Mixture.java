package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Chunks;

/**
 * Student's t components fitted to a cloud, one at a time, by expectation-maximisation. The first
 * is a haze as wide as the whole cloud, which takes in the events that belong to no population.
 */
public final class Mixture {
  /** The number of the haze. */
  public static final int HAZE = 0;

  /** A component has a claim to a point of which it holds this share... */
  private static final double LEAST_SHARE = 0.005;

  /** ...or that gives it this share of its events. */
  private static final double LEAST_PART = 1e-4;

  /** A component that holds fewer points than this has died out. */
  private static final double LEAST_POINTS = 3;

  private final Cloud cloud;
  private final double[] usualSpread;
  private final List<Part> parts;
  private final double[] intensity;

  /**
   * The haze, and one component that holds nearly everything.
   *
   * @param usualSpread the width of one population along each axis
   */
  public static Mixture over(Cloud cloud, double[] usualSpread) {
    Mixture mixture = new Mixture(cloud, usualSpread, List.of(), new double[cloud.size()]);
    double events = cloud.events();
    mixture.add(Part.of(cloud.haze(), 0.01 * events, 0, false, cloud.numbered()));
    mixture.add(Part.of(cloud.haze(), 0.99 * events, cloud.size(), false, cloud.numbered()));
    mixture.settle(2);
    return mixture;
  }

  private Mixture(Cloud cloud, double[] usualSpread, List<Part> parts, double[] intensity) {
    this.cloud = cloud;
    this.usualSpread = usualSpread;
    this.parts = new ArrayList<>(parts);
    this.intensity = intensity;
  }

  public Cloud cloud() {
    return cloud;
  }

  public int size() {
    return parts.size();
  }

  public Component component(int number) {
    return parts.get(number).shape();
  }

  /** How many events a component accounts for. */
  public double count(int number) {
    return parts.get(number).count();
  }

  /** A component's points, each weighted by the events that it holds of them. */
  public Cloud members(int number) {
    Part part = parts.get(number);
    float[] weights = part.chances(intensity);
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= part.reach().weights()[i];
    }
    return new Cloud(
        part.reach().columns(), weights, Columns.pick(cloud.rows(), part.reach().rows()));
  }

  /** The same components on another cloud, of the same events or of a few more. */
  public Mixture on(Cloud other) {
    Mixture moved = new Mixture(other, usualSpread, parts, new double[other.size()]);
    moved.reachAnew(moved.intensityAt(other.columns(), _ -> true));
    return moved;
  }

  /** Refits all the components together, and drops those that die out. */
  public void settle(int rounds) {
    for (int round = 0; round < rounds; round++) {
      for (int k = 0; k < parts.size(); k++) {
        refit(k);
      }
    }
    Part haze = parts.removeFirst();
    parts.removeIf(part -> part.points() < LEAST_POINTS);
    parts.addFirst(haze);
    reachAnew(intensity.clone());
  }

  /** The density that some of the components expect at any events. */
  public double[] intensityAt(float[][] events, IntPredicate wanted) {
    int[] groups = new int[size()];
    Arrays.setAll(groups, k -> wanted.test(k) ? 0 : -1);
    return intensitiesAt(events, groups, 1)[0];
  }

  /**
   * The density that a typical event meets beside each place. In many dimensions hardly any event
   * lies at a component's sharp peak, so a path through the peaks would show valleys that are not
   * there.
   */
  double[] intensityBeside(float[][] places) {
    double[] sum = new double[places[0].length];
    for (Part part : parts) {
      float[] distances = part.shape().distances(places);
      for (int i = 0; i < distances.length; i++) {
        distances[i] += places.length - 1;
      }
      add(sum, part.shape().density(distances, part.count()));
    }
    return sum;
  }

  /**
   * The density that each group of components expects at any events, as {@code [group][event]}.
   *
   * @param groups each component's group, or -1 for none
   */
  public double[][] intensitiesAt(float[][] events, int[] groups, int count) {
    double[][] sums = new double[count][events[0].length];
    Chunks.forEach(
        events[0].length,
        2048,
        (from, to) -> {
          float[][] span = Columns.span(events, from, to);
          double[][] own = new double[count][to - from];
          for (int k = 0; k < groups.length; k++) {
            if (groups[k] >= 0) {
              add(own[groups[k]], component(k).density(component(k).distances(span), count(k)));
            }
          }
          for (int group = 0; group < count; group++) {
            System.arraycopy(own[group], 0, sums[group], from, to - from);
          }
        });
    return sums;
  }

  Mixture copy() {
    return new Mixture(cloud, usualSpread, parts, intensity.clone());
  }

  Part part(int number) {
    return parts.get(number);
  }

  double[] usualSpread() {
    return usualSpread;
  }

  /** The density of events that it expects at each point. Callers must not change it. */
  double[] intensity() {
    return intensity;
  }

  void add(Part part) {
    parts.add(part);
    part.addTo(intensity, 1);
  }

  void replace(int number, Part part) {
    part.addTo(intensity, 1);
    parts.set(number, part).addTo(intensity, -1);
  }

  void refit(int number) {
    Part refitted = parts.get(number).refitted(intensity, usualSpread, number != HAZE);
    if (number != HAZE || refitted.count() > 1) {
      replace(number, refitted);
    }
  }

  /** A component on the points of the whole cloud to which it would have a claim. */
  Part reaching(Component shape, double count, double points, boolean compact) {
    return reaching(shape, count, points, compact, intensity);
  }

  /** How much likelier the cloud is under this mixture than under the one it was copied from. */
  double gainOver(Mixture before) {
    double gain = before.events() - events();
    float[] weights = cloud.weights();
    for (int i = 0; i < intensity.length; i++) {
      if (intensity[i] != before.intensity[i]) {
        gain += weights[i] * StrictMath.log(Math.max(1e-6, intensity[i] / before.intensity[i]));
      }
    }
    return gain;
  }

  private double events() {
    return parts.stream().mapToDouble(Part::count).sum();
  }

  private Part reaching(
      Component shape, double count, double points, boolean compact, double[] against) {
    float[] distances = shape.distances(cloud.columns());
    double[] expected = shape.density(distances, count);
    float[] weights = cloud.weights();
    double least = LEAST_PART * count;
    int[] own = new int[expected.length];
    int size = 0;
    for (int i = 0; i < own.length; i++) {
      own[size] = i;
      size += expected[i] > Math.min(LEAST_SHARE, least / weights[i]) * against[i] ? 1 : 0;
    }
    own = Arrays.copyOf(own, size);
    distances = Columns.pick(distances, own);
    Cloud reach = new Cloud(Columns.pick(cloud.columns(), own), Columns.pick(weights, own), own);
    return new Part(
        shape, count, points, compact, reach, distances, shape.density(distances, count));
  }

  /** Finds each component's points again, and sums the intensity afresh. */
  private void reachAnew(double[] against) {
    Part haze = parts.getFirst();
    List<Part> anew =
        parts.stream()
            .skip(1)
            .map(p -> reaching(p.shape(), p.count(), p.points(), p.compact(), against))
            .toList();
    parts.clear();
    Arrays.fill(intensity, 0);
    add(Part.of(haze.shape(), haze.count(), haze.points(), false, cloud.numbered()));
    anew.forEach(this::add);
  }

  private static void add(double[] sum, double[] values) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += values[i];
    }
  }
}
