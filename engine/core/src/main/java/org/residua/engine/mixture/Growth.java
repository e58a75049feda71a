package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.work.Chunks;
import org.residua.engine.work.Progress;

/** Adds components to a mixture wherever events lie thicker than it expects. */
public final class Growth {
  /** What a new component must add to the log likelihood. */
  private static final double LEAST_GAIN = 25;

  private static final int NEIGHBOURS = 10;

  /** Points whose surroundings are measured: all of them would cost more than the fit itself. */
  private static final int PROBES = 1500;

  /** Near a place that was tried, in squared model units per axis, no other is. */
  private static final double TRIED_RADIUS = 0.2;

  private static final int ROUNDS = 10;

  /** Neighbours that lie apart by more than this many usual variances are in no one population. */
  private static final double LOOSEST = 1.6;

  /** A point with its nearest neighbours. */
  private record Probe(
      int[] neighbours, double[] centre, double events, double variance, double logDensity) {}

  /** How much a place is worth trying, given the excess of events there; 0 for not at all. */
  private interface Promise {
    double of(Probe probe, double excess);
  }

  private final Cloud cloud;
  private final List<Probe> probes;

  private Mixture mixture;
  private double logLikelihood;

  /**
   * Prepares to grow a mixture.
   *
   * @param favoured points of the cloud that deserve a close look, however few they are
   */
  public Growth(Mixture start, int[] favoured) {
    mixture = start;
    cloud = start.cloud();
    logLikelihood = start.logLikelihood();
    int[] points =
        IntStream.concat(
                Arrays.stream(Columns.draw(favoured, PROBES / 3)),
                Arrays.stream(
                    Columns.draw(cloud.size(), Math.clamp(cloud.size() / 7, PROBES / 5, PROBES))))
            .filter(_ -> cloud.size() >= NEIGHBOURS)
            .distinct()
            .toArray();
    probes =
        Chunks.map(points.length, 64, (from, to) -> probe(Arrays.copyOfRange(points, from, to)))
            .stream()
            .flatMap(List::stream)
            .toList();
  }

  /** Seeks populations of many unexpected events, among the points that are wanted. */
  public void seekLarge(IntPredicate wanted, int attempts, Progress progress) {
    seek(
        probes,
        attempts,
        _ -> (probe, excess) -> share(probe, wanted) * probe.events() * Math.max(excess, 0.1),
        start -> mixture.with(start, Part.Hold.NONE, ROUNDS),
        progress);
  }

  /** Seeks the most unexpected populations, however small, among the points that are wanted. */
  public void seekSmall(IntPredicate wanted, int attempts, Progress progress) {
    seek(
        probes,
        attempts,
        _ -> among(wanted),
        start -> mixture.with(start, new Part.Hold(start, false, null), ROUNDS),
        progress);
  }

  /**
   * Seeks compact populations of wanted points that the guide favours, expected or not: a neighbour
   * may have spread over one. The densest places and the most unexpected take turns.
   */
  public void seekGuided(IntPredicate wanted, float[] guide, int attempts, Progress progress) {
    double usual = Arrays.stream(mixture.usualSpread()).map(sd -> sd * sd).average().orElseThrow();
    seek(
        probes.stream()
            .filter(p -> p.variance() <= LOOSEST * usual && share(p, wanted) > 0)
            .toList(),
        attempts,
        attempt -> guided(guide, attempt % 2 == 0),
        start -> new Carving(mixture, guide).at(start, ROUNDS),
        progress);
  }

  private Promise guided(float[] guide, boolean densest) {
    IntPredicate astray = new Carving(mixture, guide).astray();
    return (probe, excess) ->
        share(probe, astray)
            * mean(probe, guide)
            * StrictMath.exp(densest ? probe.logDensity() : excess);
  }

  private static double mean(Probe probe, float[] values) {
    return Arrays.stream(probe.neighbours()).mapToDouble(i -> values[i]).sum() / NEIGHBOURS;
  }

  public Mixture mixture() {
    return mixture;
  }

  /** The mixture, with everything that was found refitted together. */
  public Mixture settle() {
    mixture.settle(ROUNDS);
    logLikelihood = mixture.logLikelihood();
    return mixture;
  }

  private static Promise among(IntPredicate wanted) {
    return (probe, excess) -> share(probe, wanted) * excess;
  }

  /** The share of a probe's neighbours that are wanted, or 0 if it is under half. */
  private static double share(Probe probe, IntPredicate wanted) {
    int count = 0;
    for (int neighbour : probe.neighbours()) {
      count += wanted.test(neighbour) ? 1 : 0;
    }
    return 2 * count < NEIGHBOURS ? 0 : (double) count / NEIGHBOURS;
  }

  private void seek(
      List<Probe> places,
      int attempts,
      IntFunction<Promise> promise,
      Function<double[], Mixture> grow,
      Progress progress) {
    List<Probe> left = new ArrayList<>(places);
    for (int attempt = 0; attempt < attempts; attempt++) {
      progress.report("Looking for populations", (double) attempt / attempts);
      Probe best = best(left, promise.apply(attempt));
      if (best == null) {
        return;
      }
      keepIfBetter(grow.apply(best.centre()));
      forget(left, best);
    }
  }

  private @Nullable Probe best(List<Probe> left, Promise promise) {
    double[] intensity = mixture.intensity();
    Probe best = null;
    double most = 0;
    for (Probe probe : left) {
      double promised = promise.of(probe, excess(probe, intensity));
      if (promised > most) {
        most = promised;
        best = probe;
      }
    }
    return best;
  }

  private static void forget(List<Probe> left, Probe tried) {
    double[] place = tried.centre();
    left.removeIf(p -> Component.squaredGap(p.centre(), place, 0) < TRIED_RADIUS * place.length);
  }

  /** A few heavy points gain as much as a population would, so the bar rises with their weight. */
  private void keepIfBetter(Mixture grown) {
    double reached = grown.logLikelihood();
    if (reached > logLikelihood + LEAST_GAIN * grown.eventsPerPoint(grown.size() - 1)) {
      mixture = grown;
      logLikelihood = reached;
    }
  }

  /** The log of the density seen around a probe over the density expected there. */
  private static double excess(Probe probe, double[] intensity) {
    double expected = 0;
    for (int neighbour : probe.neighbours()) {
      expected += intensity[neighbour] / NEIGHBOURS;
    }
    return probe.logDensity() - StrictMath.log(expected);
  }

  private List<Probe> probe(int[] points) {
    return Arrays.stream(points).mapToObj(this::probe).toList();
  }

  private Probe probe(int point) {
    float[] distances = cloud.distancesFrom(cloud, point);
    int[] neighbours = Cloud.nearest(distances, NEIGHBOURS);
    int axes = cloud.columns().length;
    double[] centre = new double[axes];
    double events = 0;
    double variance = 0.005;
    for (int neighbour : neighbours) {
      events += cloud.weights()[neighbour];
      variance += distances[neighbour] / (2.0 * axes * (NEIGHBOURS - 1));
      for (int axis = 0; axis < axes; axis++) {
        centre[axis] += cloud.columns()[axis][neighbour] / NEIGHBOURS;
      }
    }
    // The density of a Gaussian as wide as the neighbours lie apart, at a typical member.
    double logDensity = StrictMath.log(events) - 0.5 * axes * (StrictMath.log(variance) + 1);
    return new Probe(neighbours, centre, events, variance, logDensity);
  }
}
