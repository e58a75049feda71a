package org.residua.engine.check;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.residua.engine.assay.VirtualResult;

/**
 * A rate among virtual tubes. Tubes from one donor are much alike, so its 95% interval is the exact
 * one for as many independent tubes as they are worth (Korn and Graubard's method).
 */
public record TubeRate(int hits, int tubes, int donors, double low, double high) {

  /**
   * Counts the tubes that pass a test.
   *
   * @param leastLikeness the correlation between one donor's tubes that is assumed however little
   *     shows, since a few donors cannot show how the next will differ
   */
  static TubeRate of(
      List<VirtualResult> tubes, Predicate<VirtualResult> hit, double leastLikeness) {
    List<int[]> donors =
        tubes.stream()
            .collect(
                Collectors.groupingBy(VirtualResult::control, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(own -> new int[] {(int) own.stream().filter(hit).count(), own.size()})
            .toList();
    int hits = donors.stream().mapToInt(donor -> donor[0]).sum();
    double share = (double) hits / tubes.size();
    double usualSize =
        donors.stream().mapToDouble(donor -> (double) donor[1] * donor[1]).sum() / tubes.size();
    double worth =
        tubes.size()
            / Math.clamp(
                designEffect(donors, share, tubes.size()),
                1 + (usualSize - 1) * leastLikeness,
                usualSize);
    return new TubeRate(
        hits,
        tubes.size(),
        donors.size(),
        bound(share * worth, worth, true),
        bound(share * worth, worth, false));
  }

  /** The most that a rate could be though no tube of so many donors showed it. */
  static double unseen(int donors, double likeness) {
    return bound(0, donors / likeness, false);
  }

  public double value() {
    return (double) hits / tubes;
  }

  public boolean holds(double rate) {
    return rate >= low && rate <= high;
  }

  /** How many times the variance between donors is that of independent tubes. */
  private static double designEffect(List<int[]> donors, double share, int tubes) {
    if (donors.size() < 2 || share == 0 || share == 1) {
      return 1;
    }
    double squares =
        donors.stream().mapToDouble(donor -> Math.pow(donor[0] - share * donor[1], 2)).sum();
    return squares * donors.size() / (donors.size() - 1) / (tubes * share * (1 - share));
  }

  /** Rounded outward to whole percent, as a simulation can claim nothing finer. */
  private static double bound(double hits, double tubes, boolean lower) {
    if (lower) {
      return hits <= 0
          ? 0
          : Math.floor(
                  100
                      * BetaDistribution.of(hits, tubes - hits + 1)
                          .inverseCumulativeProbability(0.025))
              / 100;
    }
    return hits >= tubes
        ? 1
        : Math.ceil(
                100
                    * BetaDistribution.of(hits + 1, tubes - hits)
                        .inverseCumulativeProbability(0.975))
            / 100;
  }
}
