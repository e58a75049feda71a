package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.residua.engine.linear.Moments;
import org.residua.engine.mixture.Part.Hold;
import org.residua.engine.work.Chunks;

/**
 * Components fitted to a cloud by expectation-maximisation. Every component's number of events is
 * fitted; only the free ones, which follow the fixed ones, change place and shape.
 */
public final class Mixture {
  private static final double LEAST_DENSITY = 1e-200;

  /** A dip to this share of a peak's density sets the peak apart. */
  private static final double VALLEY = 0.35;

  private static final int PATH_POINTS = 24;

  private final Cloud cloud;
  private final double[] usualSpread;
  private final int fixed;
  private final List<Part> parts;
  private final double[] counts;

  /**
   * Starts from known populations, whose numbers are fitted at once.
   *
   * @param usualSpread the width of one population along each axis
   */
  public Mixture(Cloud cloud, List<Component> known, double[] usualSpread) {
    this(
        cloud,
        usualSpread,
        known.size(),
        known.stream().map(shape -> Part.of(shape, Hold.NONE, cloud)).toList(),
        known.stream().mapToDouble(_ -> 1).toArray());
    refine(_ -> true, _ -> false, 15);
  }

  private Mixture(Cloud cloud, double[] usualSpread, int fixed, List<Part> parts, double[] counts) {
    this.cloud = cloud;
    this.usualSpread = usualSpread;
    this.fixed = fixed;
    this.parts = new ArrayList<>(parts);
    this.counts = counts.clone();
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

  Part part(int number) {
    return parts.get(number);
  }

  void replace(int number, Part part) {
    parts.set(number, part);
  }

  double events() {
    return Arrays.stream(counts).sum();
  }

  double[] usualSpread() {
    return usualSpread;
  }

  /** The same components, on another cloud of the same events. */
  public Mixture on(Cloud other) {
    List<Part> moved = parts.stream().map(p -> Part.of(p.shape(), p.hold(), other)).toList();
    return new Mixture(other, usualSpread, fixed, moved, counts);
  }

  /**
   * With one more axis, on which each component takes the level and width of its own points.
   *
   * @param levels of the cloud's points
   * @param usual the width of one population along it
   */
  public Mixture withAxis(float[] levels, double usual) {
    Cloud wider = cloud.withAxis(levels);
    double[] intensity = intensity();
    List<Part> widened = new ArrayList<>();
    for (int k = 0; k < counts.length; k++) {
      float[] events = chances(k, intensity);
      for (int i = 0; i < events.length; i++) {
        events[i] *= cloud.weights()[i];
      }
      Moments own = Moments.weighted(new float[][] {levels}, events);
      widened.add(Part.of(parts.get(k).withAxis(own, usual), Hold.NONE, wider));
    }
    double[] spread = Arrays.copyOf(usualSpread, usualSpread.length + 1);
    spread[usualSpread.length] = usual;
    return new Mixture(wider, spread, fixed, widened, counts);
  }

  /** A copy with one more free component, fitted from the given place. */
  Mixture with(double[] centre, Hold hold, int rounds) {
    Mixture grown = plus(centre, hold);
    grown.refine(_ -> true, k -> k == counts.length, rounds);
    return grown;
  }

  /** Refits all the free components together. */
  void settle(int rounds) {
    refine(_ -> true, this::isFree, rounds);
  }

  /** Each point's chance of belonging to each component, as {@code [component][point]}. */
  public float[][] chances() {
    double[] intensity = intensity();
    float[][] chances = new float[counts.length][];
    Arrays.setAll(chances, k -> chances(k, intensity));
    return chances;
  }

  /** How many events each of a component's points stands for, on average. */
  double eventsPerPoint(int number) {
    double points = sum(chances(number, intensity()));
    return points > 0 ? counts[number] / points : 1;
  }

  double logLikelihood() {
    double[] intensity = intensity();
    double sum = -events();
    for (int i = 0; i < intensity.length; i++) {
      sum += cloud.weights()[i] * StrictMath.log(intensity[i]);
    }
    return sum;
  }

  /** The expected density of events at each point of the cloud. */
  double[] intensity() {
    return intensity(_ -> true);
  }

  /** The density that some of the components expect at any events. */
  double[] intensityAt(float[][] events, IntPredicate wanted) {
    double[] intensity = new double[events[0].length];
    Chunks.forEach(
        intensity.length,
        4096,
        (from, to) -> {
          double[] part = sums(Columns.span(events, from, to), wanted, List.of())[0];
          System.arraycopy(part, 0, intensity, from, part.length);
        });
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
          double[][] sums = sums(Columns.span(events, from, to), _ -> true, groups);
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
    double[] density = intensityAt(path, _ -> true);
    return Arrays.stream(density).allMatch(value -> value > VALLEY * density[0]);
  }

  /** A copy with one more free component of the usual shape, not yet fitted. */
  Mixture plus(double[] centre, Hold hold) {
    double[] more = Arrays.copyOf(counts, counts.length + 1);
    more[counts.length] = Part.PRIOR_EVENTS;
    Mixture grown = new Mixture(cloud, usualSpread, fixed, parts, more);
    grown.parts.add(Part.of(Component.of(centre, usualSpread), hold, cloud));
    return grown;
  }

  float[] chances(int number, double[] intensity) {
    float[] chances = new float[intensity.length];
    double[] density = parts.get(number).density();
    for (int i = 0; i < chances.length; i++) {
      chances[i] = (float) (counts[number] * density[i] / intensity[i]);
    }
    return chances;
  }

  /** The sum over the points of each component's density times the given factors. */
  double[] densitySums(double[] factors) {
    return parts.stream().mapToDouble(part -> dot(part.density(), factors)).toArray();
  }

  private double[] intensity(IntPredicate wanted) {
    double[] intensity = new double[cloud.size()];
    Arrays.fill(intensity, LEAST_DENSITY);
    for (int k : numbers(wanted)) {
      addScaled(intensity, parts.get(k).density(), counts[k]);
    }
    return intensity;
  }

  /** Each group's intensity at the events, then that of all the wanted components. */
  private double[][] sums(float[][] events, IntPredicate wanted, List<IntPredicate> groups) {
    double[][] sums = new double[groups.size() + 1][events[0].length];
    Arrays.fill(sums[groups.size()], LEAST_DENSITY);
    for (int k : numbers(wanted)) {
      double[] density = component(k).density(component(k).distances(events));
      for (int group = 0; group < sums.length; group++) {
        if (group == groups.size() || groups.get(group).test(k)) {
          addScaled(sums[group], density, counts[k]);
        }
      }
    }
    return sums;
  }

  /** Rounds in which some components are recounted, and some of those also move. */
  void refine(IntPredicate recounted, IntPredicate moves, int rounds) {
    double[] rest = intensity(recounted.negate());
    for (int round = 0; round < rounds; round++) {
      double[] perIntensity = weightsOver(intensity(recounted), rest);
      for (int k : numbers(recounted)) {
        double before = counts[k];
        double after = before * dot(parts.get(k).density(), perIntensity);
        counts[k] = after < 0.05 ? 0 : after;
        if (after >= 1 && moves.test(k)) {
          parts.set(k, parts.get(k).refitted(cloud, usualSpread, before, perIntensity));
        }
      }
    }
  }

  private double[] weightsOver(double[] intensity, double[] rest) {
    float[] weights = cloud.weights();
    for (int i = 0; i < intensity.length; i++) {
      intensity[i] = weights[i] / (intensity[i] + rest[i]);
    }
    return intensity;
  }

  /** Those of the wanted components that have not died out. */
  private int[] numbers(IntPredicate wanted) {
    return Columns.filter(Columns.all(counts.length), k -> counts[k] > 0 && wanted.test(k));
  }

  static void addScaled(double[] sum, double[] values, double factor) {
    for (int i = 0; i < sum.length; i++) {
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

  static double sum(float[] values) {
    double sum = 0;
    for (float value : values) {
      sum += value;
    }
    return sum;
  }
}
