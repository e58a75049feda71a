package org.residua.engine.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.work.Chunks;
import org.residua.engine.work.Progress;

/**
 * Grows a mixture by two moves, each kept if it makes the cloud enough likelier: a component is
 * split in two, or a compact one is seeded where events lie thicker than expected.
 */
public final class Growth {
  private static final int MOST_COMPONENTS = 90;
  private static final int STEPS = 8;
  private static final int ROUNDS = 3;
  private static final int SEEDS_A_ROUND = 12;
  private static final int PROBES = 900;

  /** How strongly a place draws a seed when the guide favours it more than its components. */
  private static final double LURE = 4;

  /** What the best of many seeds gains by chance, in nats for each axis. */
  private static final double PER_AXIS = 2.2;

  /** A component with fewer points than this is not split. */
  private static final double LEAST_TO_SPLIT = 60;

  /** Near a place that was tried in vain, in squared model units per axis, no other is. */
  private static final double TRIED_RADIUS = 0.12;

  /** A point with less guide than this is not what is sought. */
  private static final float FAVOURED = 0.2f;

  /** A place whose guide exceeds that of its components by this much gets a last look. */
  private static final double ASTRAY = 0.35;

  /** A seed that ends this far from its place, in the same units, has left it. */
  private static final double STRAYED = 0.25;

  /** A component gives way to a seed if it holds this share of the seed's points. */
  private static final double TOUCHING = 0.05;

  private final float[] guide;
  private final List<double[]> unsplit = new ArrayList<>();
  private Mixture mixture;

  private Growth(Mixture start, float[] guide) {
    mixture = start;
    this.guide = guide;
  }

  /** The large populations of an even sample. */
  public static Mixture outline(Cloud cloud, double[] usualSpread, Progress progress) {
    Growth growth = new Growth(Mixture.over(cloud, usualSpread), new float[cloud.size()]);
    for (int round = 0; round < 6 && growth.split(2); round++) {
      progress.report("Looking for populations", round / 6.0);
      growth.mixture.settle(2);
    }
    return growth.mixture;
  }

  /**
   * All the populations, down to about ten events.
   *
   * @param guide how much each point looks like what is sought, from 0 to 1
   * @param worth the points that deserve a look
   */
  public static Mixture detail(Mixture outline, float[] guide, int[] worth, Progress progress) {
    Growth growth = new Growth(outline, guide);
    List<Probe> all = growth.probes(worth);
    List<Probe> probes = new ArrayList<>(all);
    outline.settle(2);
    for (int round = 0; round < ROUNDS; round++) {
      progress.report("Looking for populations", (double) round / ROUNDS);
      growth.split(1);
      growth.seed(probes, Float.NEGATIVE_INFINITY, MOST_COMPONENTS);
      growth.mixture.settle(3);
    }
    // What the guide is sure of gets a last look, by seeds that no other points can draw off.
    double[] owners = growth.ownersGuide();
    growth.seed(
        new ArrayList<>(
            all.stream().filter(probe -> probe.guide() - probe.mean(owners) > ASTRAY).toList()),
        FAVOURED,
        MOST_COMPONENTS + SEEDS_A_ROUND);
    return growth.mixture;
  }

  private List<Probe> probes(int[] worth) {
    Cloud cloud = mixture.cloud();
    int[] favoured = Columns.filter(Columns.all(cloud.size()), point -> guide[point] > 0.5);
    int[] points =
        IntStream.concat(
                Arrays.stream(Columns.draw(favoured, PROBES / 3)),
                Arrays.stream(Columns.draw(worth, Math.min(PROBES, worth.length / 4))))
            .filter(_ -> cloud.size() >= Probe.NEIGHBOURS)
            .distinct()
            .toArray();
    List<Probe> probes = new ArrayList<>();
    Chunks.map(
            points.length,
            64,
            (from, to) ->
                Arrays.stream(points, from, to).mapToObj(p -> Probe.at(cloud, p, guide)).toList())
        .forEach(probes::addAll);
    return probes;
  }

  /** Tries to split each component that has not been tried where it now lies. */
  private boolean split(double bar) {
    int before = mixture.size();
    for (int k = 1; k < before && mixture.size() < MOST_COMPONENTS; k++) {
      Part whole = mixture.part(k);
      if (whole.points() >= LEAST_TO_SPLIT && !near(unsplit, whole.shape().centre(), 0.01)) {
        Mixture trial = mixture.copy();
        List<Component> halves = whole.shape().halves(mixture.usualSpread());
        trial.replace(k, half(whole, halves.getFirst()));
        trial.add(half(whole, halves.getLast()));
        refine(trial, new int[] {k, mixture.size()}, STEPS);
        if (!keep(trial, bar, whole.count() / whole.points())) {
          unsplit.add(whole.shape().centre());
        }
      }
    }
    return mixture.size() > before;
  }

  private static Part half(Part whole, Component shape) {
    return Part.of(shape, whole.count() / 2, whole.points() / 2, false, whole.reach());
  }

  /** The seeds claim only points whose guide is above the least. */
  private void seed(List<Probe> probes, float least, int mostComponents) {
    List<double[]> tried = new ArrayList<>();
    double[] owners = ownersGuide();
    for (int attempt = 0; attempt < SEEDS_A_ROUND && mixture.size() < mostComponents; attempt++) {
      Probe best = null;
      double most = Double.NEGATIVE_INFINITY;
      for (Probe probe : probes) {
        // Events that the guide favours more than their components' are covered, not explained.
        double astray = Math.max(0, probe.guide() - probe.mean(owners));
        double promise = probe.excess(mixture.intensity()) + LURE * astray;
        if (promise > most && !near(tried, probe.centre(), TRIED_RADIUS)) {
          most = promise;
          best = probe;
        }
      }
      if (best == null) {
        return;
      }
      double[] place = best.centre();
      Mixture trial = seeded(best, least);
      Part seed = trial.part(mixture.size());
      double bar = 1 - 0.72 * meanGuide(seed, trial);
      // A seed that was drawn off to a larger crowd has not tested the place where it was sown.
      boolean stayed = near(List.of(place), seed.shape().centre(), STRAYED);
      boolean kept =
          seed.points() >= Probe.NEIGHBOURS / 2.0 && keep(trial, bar, seed.count() / seed.points());
      if (kept) {
        owners = ownersGuide();
      } else if (stayed) {
        probes.removeIf(probe -> near(List.of(place), probe.centre(), TRIED_RADIUS));
      }
      if (stayed || !kept) {
        tried.add(place);
      }
    }
  }

  private Mixture seeded(Probe probe, float least) {
    Mixture trial = mixture.copy();
    int newest = trial.size();
    Component usual = Component.of(probe.centre(), mixture.usualSpread());
    IntPredicate claimed = point -> guide[point] > least;
    trial.add(trial.reaching(usual, 3 * probe.events(), Probe.NEIGHBOURS, true).on(claimed));
    refine(trial, new int[] {newest}, 2);
    Part seed = trial.part(newest);
    trial.replace(
        newest, trial.reaching(seed.shape(), seed.count(), seed.points(), true).on(claimed));
    Mixture alone = trial.copy();
    refine(trial, movers(trial), STEPS);
    // A neighbour that is drawn to the usual shape can lose more than any clone gains.
    return trial.gainOver(alone) < 0 ? alone : trial;
  }

  /** The seed, and the components that it takes from. One far larger would hardly move. */
  private int[] movers(Mixture trial) {
    Part seed = trial.part(mixture.size());
    float[] chances = seed.chances(trial.intensity());
    double[] factors = new double[mixture.cloud().size()];
    for (int i = 0; i < chances.length; i++) {
      int point = seed.reach().rows()[i];
      factors[point] = chances[i] / (seed.points() * mixture.intensity()[point]);
    }
    return IntStream.rangeClosed(1, mixture.size())
        .filter(k -> k == mixture.size() || givesWay(mixture.part(k), seed, factors))
        .toArray();
  }

  private static boolean givesWay(Part part, Part seed, double[] factors) {
    if (part.count() > 100 * seed.count()) {
      return false;
    }
    double share = 0;
    int[] points = part.reach().rows();
    for (int i = 0; i < points.length; i++) {
      share += part.expected()[i] * factors[points[i]];
    }
    return share > TOUCHING;
  }

  private static void refine(Mixture trial, int[] movers, int steps) {
    for (int step = 0; step < steps; step++) {
      for (int k : movers) {
        trial.refit(k);
      }
    }
  }

  /**
   * A component gains about half a nat for each number that it fits, by chance alone, and a few
   * heavy points gain as much as a population would.
   */
  private boolean keep(Mixture trial, double bar, double eventsPerPoint) {
    int axes = mixture.usualSpread().length;
    double trust = trial.part(mixture.size()).trust();
    double byChance = PER_AXIS * axes + 0.4 * axes * (axes + 1) * trust * trust;
    boolean better = trial.gainOver(mixture) > bar * byChance * eventsPerPoint;
    mixture = better ? trial : mixture;
    return better;
  }

  /** For each point, the mean guide of the components that hold it. */
  private double[] ownersGuide() {
    double[] owners = new double[mixture.cloud().size()];
    for (int k = 1; k < mixture.size(); k++) {
      mixture.part(k).addTo(owners, meanGuide(mixture.part(k), mixture));
    }
    Arrays.setAll(owners, point -> owners[point] / mixture.intensity()[point]);
    return owners;
  }

  private double meanGuide(Part part, Mixture within) {
    float[] chances = part.chances(within.intensity());
    double sum = 0;
    double events = Double.MIN_NORMAL;
    for (int i = 0; i < chances.length; i++) {
      double held = chances[i] * part.reach().weights()[i];
      sum += held * guide[part.reach().rows()[i]];
      events += held;
    }
    return sum / events;
  }

  private static boolean near(List<double[]> places, double[] place, double squaredPerAxis) {
    return places.stream()
        .anyMatch(other -> Component.squaredGap(other, place, 0) < squaredPerAxis * place.length);
  }
}
