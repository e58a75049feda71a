package org.residua.engine.quality;

import java.util.Locale;
import java.util.Optional;

/**
 * One marker of one run on its Levey-Jennings chart.
 *
 * @param mean the target that earlier runs set; NaN until there are enough of them
 * @param deviation one SD, as a natural logarithm, since staining varies by factors
 */
public record ChartPoint(
    MarkerStain stain, double mean, double deviation, Optional<WestgardRule> broken) {

  /** The level so many SDs from the mean. */
  public double limit(int deviations) {
    return mean * Math.exp(deviations * deviation);
  }

  public boolean rejected() {
    return stain.carrier().steady() && broken.filter(WestgardRule::rejects).isPresent();
  }

  /** Such as "CD19 on B cells is at 49% of its usual level (rule 1-3s)". */
  public String words() {
    return String.format(
        Locale.ROOT,
        "%s is at %.0f%% of its usual level%s",
        stain.title(),
        100 * stain.level() / mean,
        broken.map(rule -> " (rule " + rule.title() + ")").orElse(""));
  }
}
