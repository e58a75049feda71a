package org.residua.engine.quality;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules on textbook sequences, and their rates on drawn levels. */
class LeveyJenningsTest {
  private static final double TEN_PERCENT = 0.1;

  private static Staining run(SplittableRandom random, int markers, double spread, double first) {
    return new Staining(
        IntStream.range(0, markers)
            .mapToObj(
                i ->
                    new MarkerStain(
                        "M" + i,
                        Carrier.B_CELLS,
                        (i == 0 ? first : 1) * 5000 * Math.exp(spread * random.nextGaussian()),
                        5))
            .toList(),
        1000,
        0.03,
        0.1);
  }

  private static boolean fails(List<ChartPoint> points) {
    return points.stream().anyMatch(ChartPoint::rejected);
  }

  @Test
  void eachRuleIsBrokenByItsOwnSequence() {
    assertThat(WestgardRule.brokenBy(List.of(0.0, -3.1))).contains(WestgardRule.ONE_3S);
    assertThat(WestgardRule.brokenBy(List.of(2.1, 2.9))).contains(WestgardRule.TWO_2S);
    assertThat(WestgardRule.brokenBy(List.of(2.1, -2.1))).contains(WestgardRule.R_4S);
    assertThat(WestgardRule.brokenBy(List.of(-1.1, -1.5, -1.2, -1.9)))
        .contains(WestgardRule.FOUR_1S);
    assertThat(WestgardRule.brokenBy(Collections.nCopies(10, 0.2))).contains(WestgardRule.TEN_X);
    assertThat(WestgardRule.brokenBy(List.of(1.9, 2.1))).contains(WestgardRule.ONE_2S);
    assertThat(WestgardRule.brokenBy(Collections.nCopies(9, 0.2))).isEmpty();
    assertThat(WestgardRule.brokenBy(List.of(3.5, 0.0))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"8, 0.1", "14, 0.1", "8, 0.3"})
  void steadyRunsFailLessThanOnceInTwenty(int markers, double spread) {
    SplittableRandom random = new SplittableRandom(markers);
    int failed = 0;
    for (int lab = 0; lab < 100; lab++) {
      LeveyJennings charts = new LeveyJennings();
      for (int day = 0; day < LeveyJennings.FIRST_RUNS + 40; day++) {
        failed += fails(charts.next(run(random, markers, spread, 1))) ? 1 : 0;
      }
    }
    assertThat(failed / 4000.0).isLessThan(0.05);
  }

  @ParameterizedTest
  @CsvSource({"3, 180", "5, 195", "20, 199"})
  void halfStrengthFailsItsFirstRun(int earlier, int ofTwoHundred) {
    SplittableRandom random = new SplittableRandom(earlier);
    int caught = 0;
    for (int lab = 0; lab < 200; lab++) {
      LeveyJennings charts = new LeveyJennings();
      IntStream.range(0, earlier).forEach(_ -> charts.next(run(random, 8, TEN_PERCENT, 1)));
      caught += charts.next(run(random, 8, TEN_PERCENT, 0.5)).getFirst().rejected() ? 1 : 0;
    }
    assertThat(caught).isGreaterThanOrEqualTo(ofTwoHundred);
  }

  @Test
  void anUnstainedMarkerOrASpoiltRunAmongTheFirstSetsNoLimits() {
    SplittableRandom random = new SplittableRandom(2);
    LeveyJennings charts = new LeveyJennings();
    charts.next(new Staining(List.of(new MarkerStain("M0", Carrier.B_CELLS, 20, 0.1)), 1000, 0, 0));
    charts.nextSpoilt(run(random, 8, 0.02, 0.1));
    IntStream.range(0, 4).forEach(_ -> charts.next(run(random, 8, 0.02, 1)));

    ChartPoint weak = charts.next(run(random, 8, 0.02, 0.5)).getFirst();

    assertThat(weak.mean()).isBetween(4800.0, 5200.0);
    assertThat(weak.rejected()).isTrue();
  }

  @Test
  void aWeakLotKeepsFailingUntilItIsMadeTheTarget() {
    SplittableRandom random = new SplittableRandom(1);
    LeveyJennings charts = new LeveyJennings();
    IntStream.range(0, 6).forEach(_ -> charts.next(run(random, 8, 0.02, 1)));
    for (int day = 0; day < 30; day++) {
      assertThat(fails(charts.next(run(random, 8, 0.02, 0.5)))).isTrue();
    }
    charts.restart("M0");
    assertThat(fails(charts.next(run(random, 8, 0.02, 0.5)))).isFalse();
    assertThat(fails(charts.next(run(random, 8, 0.02, 0.5)))).isFalse();
    assertThat(fails(charts.next(run(random, 8, 0.02, 0.25)))).isTrue();
  }
}
