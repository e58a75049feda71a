package org.residua.engine.quality;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The earlier good runs of one marker, as logarithms, from which its limits come. */
final class Baseline {
  /** The limits are then fixed, so that drift cannot carry them along. */
  private static final int RUNS = 20;

  private final List<Double> levels = new ArrayList<>();
  private final List<Double> deviations = new ArrayList<>();
  private double earlierSquares;
  private int earlierFreedom;

  /** With a new target from the next run. What is known of the spread still holds. */
  void restart() {
    earlierSquares = squares();
    earlierFreedom = freedom();
    levels.clear();
    deviations.clear();
  }

  void learn(double level) {
    if (levels.size() < RUNS) {
      levels.add(level);
    }
  }

  /** Notes a run's distance from the mean, in SDs, and gives the rule that it breaks. */
  Optional<WestgardRule> judge(double deviation) {
    deviations.add(deviation);
    Optional<WestgardRule> broken = WestgardRule.brokenBy(deviations);
    if (broken.equals(Optional.of(WestgardRule.ONE_3S))) {
      // Its cause is dealt with by itself, and must not count against the repeat.
      deviations.removeLast();
    }
    return broken;
  }

  int runs() {
    return levels.size();
  }

  double mean() {
    return levels.stream().mapToDouble(level -> level).average().orElse(Double.NaN);
  }

  /** The degrees of freedom of its variance. */
  int freedom() {
    return earlierFreedom + Math.max(0, levels.size() - 1);
  }

  double variance() {
    return squares() / freedom();
  }

  private double squares() {
    double mean = mean();
    return earlierSquares + levels.stream().mapToDouble(v -> (v - mean) * (v - mean)).sum();
  }
}
