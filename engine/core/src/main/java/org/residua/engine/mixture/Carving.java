package org.residua.engine.mixture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.residua.engine.mixture.Part.Hold;

/**
 * Cuts a compact component out of whatever covers a place in a mixture.
 *
 * @param guide how much each point of the cloud looks like what is sought, from 0 to 1
 */
record Carving(Mixture mixture, float[] guide) {
  /** How many times its due a carved component first takes of the points that guide it. */
  private static final double LURE = 20;

  /** A component that holds this share of a carved one's points gives way to it. */
  private static final double TOUCHING = 0.03;

  /** One with more events than both of these stays put: its next step would outgain any clone. */
  private static final double GIANT_EVENTS = 3000;

  private static final double GIANT_SHARE = 0.015;

  /** With this mean guide, a component is a clone that was found. A carved one needs less. */
  private static final double FOUND = 0.75;

  /** The points that the guide favours, but that belong to no clone yet. */
  IntPredicate astray() {
    double[] means = meanGuides();
    double[] intensity = mixture.intensity();
    double[] owners = new double[intensity.length];
    for (int k = 0; k < means.length; k++) {
      Mixture.addScaled(owners, mixture.part(k).density(), mixture.count(k) * means[k]);
    }
    return i -> guide[i] > 0.5 && owners[i] / intensity[i] < FOUND;
  }

  /**
   * A copy of the mixture with a component at the given place. At first it is lured to the points
   * that the guide favours, so that its neighbours let go of them. Then all are refitted on equal
   * terms, and it keeps only what the events themselves support.
   */
  Mixture at(double[] centre, int rounds) {
    double[] lure = new double[guide.length];
    Arrays.setAll(lure, i -> LURE * guide[i]);
    Mixture grown = mixture.plus(centre, new Hold(centre, true, lure));
    int newest = mixture.size();
    double[] overlap = sharesOf(grown.chances(newest, grown.intensity()));
    IntPredicate touches = k -> k == newest || overlap[k] > TOUCHING / 10;
    IntPredicate givesWay = givesWay(overlap);
    IntPredicate moves = k -> k == newest || givesWay.test(k);
    for (int k : Columns.filter(Columns.all(newest), givesWay)) {
      grown.replace(k, mixture.part(k).unleashed());
    }
    grown.refine(touches, moves, rounds / 2);
    Component shape = grown.component(newest);
    grown.replace(newest, Part.of(shape, new Hold(shape.centre(), true, null), mixture.cloud()));
    grown.refine(touches, moves, rounds);
    return grown;
  }

  private IntPredicate givesWay(double[] overlap) {
    double[] means = meanGuides();
    double most = Math.max(GIANT_EVENTS, GIANT_SHARE * mixture.events());
    IntPredicate found = k -> means[k] > (mixture.part(k).hold().compact() ? 0.5 : FOUND);
    return k ->
        mixture.isFree(k) && overlap[k] > TOUCHING && mixture.count(k) < most && !found.test(k);
  }

  /** The mean guide over each component's events. */
  private double[] meanGuides() {
    float[] weights = mixture.cloud().weights();
    double[] factors = mixture.intensity();
    Arrays.setAll(factors, i -> guide[i] * weights[i] / factors[i]);
    return mixture.densitySums(factors);
  }

  /** The share that each component holds of the points, each of which counts as much as given. */
  private double[] sharesOf(float[] amounts) {
    double total = Mixture.sum(amounts);
    double[] factors = mixture.intensity();
    Arrays.setAll(factors, i -> amounts[i] / (total * factors[i]));
    double[] shares = mixture.densitySums(factors);
    Arrays.setAll(shares, k -> mixture.count(k) * shares[k]);
    return shares;
  }
}
