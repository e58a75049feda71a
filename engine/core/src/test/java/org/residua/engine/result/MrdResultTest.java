package org.residua.engine.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.prepare.Flag;

class MrdResultTest {
  @ParameterizedTest
  @CsvSource({
    "50, 500000, DETECTED, AT_OR_ABOVE",
    "50, 500001, DETECTED, BELOW",
    "49, 500000, DETECTED_BELOW_LLOQ, BELOW",
    "49, 499999, DETECTED_BELOW_LLOQ, INDETERMINATE",
    "20, 200001, DETECTED_BELOW_LLOQ, INDETERMINATE",
    "20, 200000, DETECTED_BELOW_LLOQ, AT_OR_ABOVE",
    "19, 900000, NEEDS_REVIEW, NOT_ASSESSED",
    "10, 900000, NEEDS_REVIEW, NOT_ASSESSED",
    "10, 9000, NEEDS_REVIEW, NOT_ASSESSED",
    "9, 200000, NOT_DETECTED, BELOW",
    "0, 199999, INSUFFICIENT_CELLS, NOT_ASSESSED",
    "0, 0, INSUFFICIENT_CELLS, NOT_ASSESSED"
  })
  void countsGiveTheCategoryAndTheStanding(
      int cells, int leukocytes, Category category, MrdResult.Standing standing) {
    assertThat(result(cells, leukocytes).category()).isEqualTo(category);
    assertThat(result(cells, leukocytes).standing()).isEqualTo(standing);
  }

  @ParameterizedTest
  @CsvSource({
    "20, FAILED_STAIN, POOR_FIT, DETECTED_BELOW_LLOQ",
    "500, ABNORMAL_B_CELLS, UNCOMPENSATED, DETECTED",
    "19, FAILED_STAIN, POOR_FIT, NOT_EVALUABLE",
    "0, POOR_FIT, FLOW_INTERRUPTED, NEEDS_REVIEW",
    "0, SIMULATED_MODEL, OLD_SAMPLE, NEEDS_REVIEW",
    "0, FLOW_INTERRUPTED, OLD_SAMPLE, NOT_DETECTED",
    "500, CARRY_OVER, OLD_SAMPLE, NEEDS_REVIEW",
    "500, TOO_FEW_MARKERS, OLD_SAMPLE, NEEDS_REVIEW",
    "500, NO_MODEL, PRE_GATED, NOT_EVALUABLE"
  })
  void aClearCloneOutranksAFailureWhichOutranksReviewWhichOutranksTheCounts(
      int cells, Flag.Kind one, Flag.Kind other, Category category) {
    assertThat(result(cells, 600_000, one, other).category()).isEqualTo(category);
  }

  @ParameterizedTest
  @CsvSource({"20, 12.2, 30.9", "50, 37.1, 65.9", "0, 0, 3.7"})
  void intervalsAreThoseOfThePoissonTables(int cells, double low, double high) {
    MrdResult.Interval interval = result(cells, 1_000_000).interval();
    assertThat(interval.low() * 10_000).isCloseTo(low, within(0.05));
    assertThat(interval.high() * 10_000).isCloseTo(high, within(0.05));
  }

  @Test
  void theLimitOfDetectionIsNeverBetterThanTheValidatedOne() {
    assertThat(result(0, 500_000).lodPercent()).isEqualTo(0.004);
    assertThat(result(0, 500_000).lloqPercent()).isEqualTo(0.01);
    assertThat(result(0, 10_000_000).lodPercent()).isEqualTo(0.001);
  }

  @Test
  void aLabCanSetItsOwnCounts() {
    Limits strict = new Limits(30, 100, 0.002);
    assertThat(strict.categoryOf(99, 600_000)).isEqualTo(Category.DETECTED_BELOW_LLOQ);
    assertThat(strict.categoryOf(0, 299_999)).isEqualTo(Category.INSUFFICIENT_CELLS);
    assertThatIllegalArgumentException().isThrownBy(() -> new Limits(30, 20, 0.001));
  }

  @Test
  void anOverrideCannotClearTooFewCellsOrAnUnvalidatedSearch() {
    assertThat(result(0, 600_000, Flag.Kind.POOR_FIT).objectionTo(Category.NOT_DETECTED)).isEmpty();
    assertThat(result(0, 150_000).objectionTo(Category.NOT_DETECTED)).isPresent();
    assertThat(result(25, 600_000).objectionTo(Category.NOT_DETECTED)).isPresent();
    assertThat(result(0, 600_000, Flag.Kind.SIMULATED_MODEL).objectionTo(Category.NOT_DETECTED))
        .isPresent();
  }

  @Test
  void wordingSaysWhatWasReached() {
    assertThat(ResultWording.headline(result(105, 500_000)))
        .isEqualTo("CLL detected: 0.021% of leukocytes");
    assertThat(ResultWording.headline(result(0, 510_000)))
        .isEqualTo("CLL not detected at a limit of detection of 0.0040%");
    assertThat(ResultWording.headline(result(0, 120_000))).contains("no CLL found", "0.017%");
    assertThat(ResultWording.standing(result(55, 500_000))).endsWith("the interval spans it.");
    assertThat(ResultWording.standing(result(0, 1_999_999))).contains("uMRD4");
    assertThat(ResultWording.standing(result(0, 2_000_000))).contains("uMRD5");
    assertThat(ResultWording.standing(result(0, 100_000))).doesNotContain("uMRD");
  }

  @Test
  void aLevelJustUnderTheThresholdIsNotRoundedUpToIt() {
    assertThat(ResultWording.level(result(100, 1_000_100))).isEqualTo("0.0099%");
  }

  @Test
  void aPreGatedFileHasNoPercentage() {
    MrdResult gated = result(5000, 6000, Flag.Kind.PRE_GATED);
    assertThat(ResultWording.headline(gated) + ResultWording.detail(gated)).doesNotContain("%");
  }

  @Property(seed = "1", tries = 300)
  void wordingNeverMisleads(
      @ForAll @IntRange(max = 400) int cells, @ForAll @IntRange(max = 20_000_000) int others) {
    MrdResult result = result(cells, cells + others);
    String words =
        String.join(
                " ",
                ResultWording.headline(result),
                ResultWording.detail(result),
                ResultWording.standing(result))
            .toLowerCase(Locale.ROOT);
    assertThat(words).doesNotContainPattern("(?<![\\d.])0(\\.0+)?%").doesNotContain("negative");
    assertThat(words.contains("not detected"))
        .isEqualTo(result.category() == Category.NOT_DETECTED);
  }

  private static MrdResult result(int cells, int leukocytes, Flag.Kind... kinds) {
    var flags = Arrays.stream(kinds).map(kind -> new Flag(kind, "Flagged.")).toList();
    return MrdResult.of(leukocytes, leukocytes, cells, Limits.DEFAULT, flags);
  }
}
