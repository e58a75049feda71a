package org.residua.engine.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.VirtualResult;

/** The check's arithmetic, on outcomes that are made up for it. */
class AssayCheckTest {

  private static VirtualResult clear(int donor, boolean review) {
    return new VirtualResult(
        donor,
        donor == 0,
        VirtualResult.Planted.NOTHING,
        0,
        500_000,
        review ? VirtualResult.Reading.REVIEW : VirtualResult.Reading.NEGATIVE,
        0);
  }

  private static TubeRate reviews(List<VirtualResult> tubes) {
    AssayCheck check = new AssayCheck(tubes);
    return check.clear(check.sources().getFirst()).orElseThrow().review();
  }

  @Test
  void oneTubeADonorGivesTheExactBinomialInterval() {
    TubeRate rate =
        reviews(IntStream.range(0, 20).mapToObj(donor -> clear(donor, donor < 3)).toList());
    // Clopper and Pearson's interval for 3 of 20 is 3.2% to 37.9%.
    assertThat(rate.low()).isEqualTo(0.03);
    assertThat(rate.high()).isEqualTo(0.38);
  }

  @Test
  void moreTubesOfTheSameDonorsCannotVouchForOthers() {
    TubeRate rate =
        reviews(IntStream.range(0, 3000).mapToObj(tube -> clear(tube % 3, false)).toList());
    assertThat(rate.high())
        .isCloseTo(AssayCheck.reviewsNotRuledOut(3), within(0.011))
        .isGreaterThan(0.3);
  }

  @Test
  void itsIntervalHoldsTheRateOfDonorsWhoDiffer() {
    SplittableRandom random = new SplittableRandom(1);
    int held = 0;
    for (int lab = 0; lab < 400; lab++) {
      // One donor in five is reviewed 60% of the time, and the others 2.5%: 14% in all.
      double[] chances = random.doubles(6).map(draw -> draw < 0.2 ? 0.6 : 0.025).toArray();
      held +=
          reviews(
                      IntStream.range(0, 80)
                          .mapToObj(
                              tube -> clear(tube % 6, random.nextDouble() < chances[tube % 6]))
                          .toList())
                  .holds(0.14)
              ? 1
              : 0;
    }
    assertThat(held).isGreaterThanOrEqualTo(380);
  }

  @Test
  void clonesAreCountedByLevelAndSpecimen() {
    VirtualResult.Planted typical = VirtualResult.Planted.TYPICAL_CLL;
    AssayCheck check =
        new AssayCheck(
            List.of(
                new VirtualResult(
                    0, false, typical, 100, 500_100, VirtualResult.Reading.DETECTED, 90),
                new VirtualResult(0, false, typical, 26, 500_026, VirtualResult.Reading.REVIEW, 15),
                new VirtualResult(
                    1, true, typical, 26, 500_026, VirtualResult.Reading.NEGATIVE, 0)));
    assertThat(check.byLevel(AssayCheck.Source.ALL, typical))
        .extracting(
            AssayCheck.CloneTubes::cells,
            AssayCheck.CloneTubes::percent,
            row -> row.detected().hits(),
            AssayCheck.CloneTubes::reviewed,
            row -> row.missed().hits())
        .containsExactly(tuple(26, 0.0052, 0, 1, 1), tuple(100, 0.02, 1, 0, 0));
    assertThat(check.pooled(AssayCheck.Source.BLOOD, typical).orElseThrow().recovery())
        .isEqualTo(0.9);
    assertThat(check.pooled(AssayCheck.Source.MARROW, typical).orElseThrow().missed().value())
        .isEqualTo(1);
    assertThat(check.clear(AssayCheck.Source.ALL)).isEmpty();
  }
}
