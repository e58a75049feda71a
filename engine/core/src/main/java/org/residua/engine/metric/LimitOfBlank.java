package org.residua.engine.metric;

import java.util.Optional;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * The level that 95% of samples without disease stay under. Most blanks read exactly zero, which no
 * normal curve describes, so this is the rank-based limit: the value at rank 0.5 + 0.95 n.
 */
public record LimitOfBlank(int blanks, double limit) {
  /** Empty without a blank. With ten or fewer, the limit is the highest reading. */
  public static Optional<LimitOfBlank> of(double[] readings) {
    if (readings.length == 0) {
      return Optional.empty();
    }
    var ranks = Quantile.withDefaults().withCopy(true).with(Quantile.EstimationMethod.HF5);
    return Optional.of(new LimitOfBlank(readings.length, ranks.evaluate(readings, 0.95)));
  }
}
