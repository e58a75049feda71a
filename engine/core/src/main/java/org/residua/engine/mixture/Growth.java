package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

  /** A point with its nearest neighbours. */
  private record Probe(int point, int[] neighbours, double[] centre, double logDensity) {}

  private final Cloud cloud;
  private final List<Probe> probes;
  private final boolean[] tried;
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
                Arrays.stream(Columns.draw(cloud.size(), PROBES)))
            .filter(_ -> cloud.size() >= NEIGHBOURS)
            .distinct()
            .toArray();
    probes =
        Chunks.map(points.length, 64, (from, to) -> probe(Arrays.copyOfRange(points, from, to)))
            .stream()
            .flatMap(List::stream)
            .toList();
    tried = new boolean[probes.size()];
  }

  /**
   * Tries the most promising places in turn.
   *
   * @param worth each point's claim to be tried, from 0 to 1
   * @param large whether to prefer many unexpected events to very unexpected ones
   */
  public void seek(float[] worth, boolean large, int attempts, Progress progress) {
    for (int attempt = 0; attempt < attempts; attempt++) {
      progress.report("Looking for populations", (double) attempt / attempts);
      double[] intensity = mixture.intensity();
      double[] promise = new double[probes.size()];
      Arrays.setAll(promise, p -> tried[p] ? 0 : promise(probes.get(p), intensity, worth, large));
      int best =
          IntStream.range(0, promise.length)
              .boxed()
              .filter(p -> promise[p] > 0)
              .max(Comparator.comparingDouble(p -> promise[p]))
              .orElse(-1);
      if (best < 0) {
        return;
      }
      attempt(probes.get(best).centre());
    }
  }

  /** The mixture, with everything that was found refitted together. */
  public Mixture settle() {
    mixture.settle(ROUNDS);
    logLikelihood = mixture.logLikelihood();
    return mixture;
  }

  private void attempt(double[] start) {
    Mixture grown = mixture.with(start, ROUNDS);
    double reached = grown.logLikelihood();
    if (reached > logLikelihood + LEAST_GAIN) {
      mixture = grown;
      logLikelihood = reached;
    }
    for (int p = 0; p < tried.length; p++) {
      double distance = 0;
      for (int axis = 0; axis < start.length; axis++) {
        double gap = probes.get(p).centre()[axis] - start[axis];
        distance += gap * gap;
      }
      tried[p] |= distance < TRIED_RADIUS * start.length;
    }
  }

  /** The log of the density seen around a probe over the density expected there. */
  private double promise(Probe probe, double[] intensity, float[] worth, boolean large) {
    double expected = 0;
    double claim = 0;
    double events = 0;
    for (int neighbour : probe.neighbours()) {
      expected += intensity[neighbour] / NEIGHBOURS;
      claim += worth[neighbour] / NEIGHBOURS;
      events += cloud.weights()[neighbour];
    }
    double excess = probe.logDensity() - StrictMath.log(expected);
    return claim < 0.3 ? 0 : claim * (large ? events * Math.max(excess, 0.1) : excess);
  }

  private List<Probe> probe(int[] points) {
    return Arrays.stream(points).mapToObj(this::probe).toList();
  }

  private Probe probe(int point) {
    float[] distances = cloud.distancesFrom(point);
    int[] neighbours = nearest(distances);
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
    return new Probe(point, neighbours, centre, logDensity);
  }

  private static int[] nearest(float[] distances) {
    int[] nearest = new int[NEIGHBOURS];
    float[] least = new float[NEIGHBOURS];
    Arrays.fill(least, Float.POSITIVE_INFINITY);
    for (int i = 0; i < distances.length; i++) {
      if (distances[i] < least[NEIGHBOURS - 1]) {
        int place = NEIGHBOURS - 1;
        for (; place > 0 && least[place - 1] > distances[i]; place--) {
          least[place] = least[place - 1];
          nearest[place] = nearest[place - 1];
        }
        least[place] = distances[i];
        nearest[place] = i;
      }
    }
    return nearest;
  }
}
