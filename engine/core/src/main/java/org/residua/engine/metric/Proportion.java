package org.residua.engine.metric;

import org.apache.commons.statistics.distribution.BetaDistribution;

/** So many out of so many, with Clopper and Pearson's exact 95% interval. */
public record Proportion(int hits, int trials) {
  public Proportion {
    if (hits < 0 || hits > trials) {
      throw new IllegalArgumentException(hits + " out of " + trials + " is not a proportion.");
    }
  }

  /** NaN when there was no trial. */
  public double value() {
    return (double) hits / trials;
  }

  public double lower() {
    return hits == 0
        ? 0
        : BetaDistribution.of(hits, trials - hits + 1).inverseCumulativeProbability(0.025);
  }

  public double upper() {
    return hits == trials
        ? 1
        : BetaDistribution.of(hits + 1, trials - hits).inverseCumulativeProbability(0.975);
  }
}
