package org.residua.engine.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GumbelDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

class CounterNoiseTest {
  private static final int DRAWS = 100_000;

  private final CounterNoise random = new CounterNoise(1).split(0);

  @Test
  void splitsAsSplitMix64Does() {
    assertThat(new CounterNoise(0).split(0).key()).isEqualTo(0xe220a8397b1dcdafL);
  }

  @Test
  void followsItsDistributions() {
    assertFollows(random::normal, NormalDistribution.of(0, 1));
    assertFollows(random::gumbel, GumbelDistribution.of(0, 1));
  }

  @Test
  void neighboursAndStepsAreUncorrelated() {
    CounterNoise next = new CounterNoise(1).split(1);
    assertThat(mean(i -> random.normal(i) * random.normal(i + 1))).isCloseTo(0, within(0.012));
    assertThat(mean(i -> random.normal(i) * next.normal(i))).isCloseTo(0, within(0.012));
  }

  @Test
  void drawsEveryCellEquallyOften() {
    int[] counts = new int[7];
    IntStream.range(0, 7 * 10_000).forEach(i -> counts[random.below(i, 7)]++);
    assertThat(IntStream.of(counts)).allMatch(count -> Math.abs(count - 10_000) < 400);
  }

  private static double mean(IntToDoubleFunction draw) {
    return IntStream.range(0, DRAWS).mapToDouble(draw).average().orElseThrow();
  }

  /** Kolmogorov and Smirnov's test, at the 0.1% level. */
  private static void assertFollows(IntToDoubleFunction draw, ContinuousDistribution law) {
    double[] sorted = IntStream.range(0, DRAWS).mapToDouble(draw).sorted().toArray();
    double widest = 0;
    for (int i = 0; i < DRAWS; i++) {
      widest = Math.max(widest, Math.abs(law.cumulativeProbability(sorted[i]) - (i + 0.5) / DRAWS));
    }
    assertThat(widest).isLessThan(1.95 / Math.sqrt(DRAWS));
  }
}
