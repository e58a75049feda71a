package org.residua.engine.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MetricsTest {
  @Test
  void confusionGivesTheTextbookRates() {
    var table = Confusion.of(12, row -> row < 8, row -> row >= 2 && row < 9);
    assertThat(table).isEqualTo(new Confusion(6, 1, 3, 2));
    assertThat(table.tpr()).isEqualTo(0.75);
    assertThat(table.tnr()).isEqualTo(0.75);
    assertThat(table.f1()).isEqualTo(0.8);
    assertThat(table.mcc()).isCloseTo(16 / Math.sqrt(1120), within(1e-12));
    assertThat(table.reversed().mcc()).isEqualTo(-table.mcc());
    assertThat(table.falsePerMillion()).isEqualTo(250_000);
  }

  @Test
  void mccSurvivesMillionsOfCellsAndNoCalls() {
    assertThat(new Confusion(4_000_000, 0, 6_000_000, 0).mcc()).isCloseTo(1, within(1e-12));
    assertThat(new Confusion(0, 0, 500_000, 100).mcc()).isZero();
    assertThat(new Confusion(0, 3, 500_000, 0).tpr()).isNaN();
  }

  @Test
  void adjustedRandIgnoresNumberingAndChance() {
    assertThat(Partitions.adjustedRand(new int[] {0, 0, 1, 1}, new int[] {3, 3, 0, 0})).isOne();
    assertThat(Partitions.adjustedRand(new int[] {0, 0, 1, 2}, new int[] {0, 0, 1, 1}))
        .isCloseTo(4.0 / 7, within(1e-12));
    assertThat(Partitions.adjustedRand(new int[] {0, 0, 1, 1}, new int[] {0, 1, 0, 1}))
        .isCloseTo(-0.5, within(1e-12));
  }

  @Test
  void bestMatchPrefersF1ToRecall() {
    int[] clusters = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2};
    var match = Partitions.bestMatch(clusters, row -> row >= 6 && row <= 10);
    assertThat(match).isEqualTo(new Partitions.Match(1, new Confusion(2, 0, 7, 3)));
  }

  @Test
  void silhouetteOfFourPointsOnALine() {
    double width = Partitions.silhouette(new float[][] {{0, 1, 4, 5}}, new int[] {0, 0, 1, 1});
    assertThat(width).isCloseTo((3.5 / 4.5 + 2.5 / 3.5) / 2, within(1e-12));
  }

  @Test
  void agreementAndIntervalsMatchScipy() {
    var agreement =
        Agreement.of(
                new double[] {0.001, 0.01, 0.1, 1, 10}, new double[] {0.0013, 0.008, 0.11, 0.9, 12})
            .orElseThrow();
    assertThat(agreement.slope()).isCloseTo(0.99816283, within(1e-7));
    assertThat(agreement.intercept()).isCloseTo(0.01653279, within(1e-7));
    assertThat(Math.sqrt(agreement.rSquared())).isCloseTo(0.99846138, within(1e-7));
    assertThat(agreement.bias()).isCloseTo(0.01836996, within(1e-7));
    assertThat(agreement.deviation()).isCloseTo(0.08769854, within(1e-7));
    assertThat(new Proportion(19, 20).lower()).isCloseTo(0.75126724, within(1e-7));
    assertThat(new Proportion(19, 20).upper()).isCloseTo(0.99873491, within(1e-7));
    assertThat(new Proportion(60, 60).lower()).isCloseTo(0.94037051, within(1e-7));
  }

  @Test
  void limitOfBlankIsTheReadingAtRankFiftySevenAndAHalfOfSixty() {
    double[] readings = IntStream.range(0, 60).mapToDouble(i -> 60 - i).toArray();
    assertThat(LimitOfBlank.of(readings).orElseThrow().limit()).isCloseTo(57.5, within(1e-9));
    assertThat(readings[0]).isEqualTo(60);
    assertThat(LimitOfBlank.of(new double[] {0, 0, 4}).orElseThrow().limit()).isEqualTo(4);
  }
}
