package org.residua.engine.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.simulate.PlantedClone.LightChain;
import org.residua.engine.simulate.PlantedClone.Variant;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;

class SimulatorTest {
  private static final Tube SMALL = Tube.of(Cocktail.EXTENDED).withEvents(40_000);

  @Test
  void plantsExactlyWhatWasAskedFor() {
    var sample =
        SMALL
            .withLeukocytes(50_000)
            .withClone(PlantedClone.of(1).withFraction(0.7))
            .withClone(PlantedClone.of(2).withCells(31))
            .withFault(Fault.BUBBLE)
            .withFault(Fault.CARRY_OVER)
            .simulate(3);
    assertThat(sample.leukocytes()).isEqualTo(50_000);
    assertThat(sample.cloneCells(0)).isEqualTo(35_000);
    assertThat(sample.cloneCells(1)).isEqualTo(31);
    assertThat(sample.count(EventKind.B_T_DOUBLET)).isPositive();
    assertThat(SimulatedMark.isOn(sample.table())).isTrue();
    for (Condition condition : Condition.values()) {
      assertThat(SMALL.withCondition(condition).simulate(4).table().events()).isEqualTo(40_000);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.withClone(PlantedClone.of(1).withCells(40_000)).simulate(1));
  }

  @Test
  void givesTheSameBitsOnOneThread() throws Exception {
    EventTable many = SMALL.simulate(5).table();
    try (var pool = new ForkJoinPool(1)) {
      EventTable one = pool.submit(() -> SMALL.simulate(5).table()).get();
      for (int channel = 0; channel < many.channels().size(); channel++) {
        assertThat(one.column(channel)).isEqualTo(many.column(channel));
      }
    }
    assertThat(SMALL.simulate(6).table().column(0)).isNotEqualTo(many.column(0));
  }

  @Test
  void aCloneKeepsItsPhenotypeFromTubeToTube() {
    var clone = PlantedClone.of(9).withLightChain(LightChain.LAMBDA);
    assertThat(Phenotype.of(clone.withCells(50))).isEqualTo(Phenotype.of(clone.withFraction(0.5)));
    var sample = SMALL.withClone(clone.withVariant(Variant.BRIGHT_CD20).withCells(500)).simulate(7);
    IntPredicate naive = event -> sample.population(event) == EventKind.NAIVE_B;
    assertThat(median(sample, Antigen.LAMBDA, sample::isClone))
        .isGreaterThan(3 * median(sample, Antigen.KAPPA, sample::isClone));
    assertThat(median(sample, Antigen.CD20, sample::isClone) / median(sample, Antigen.CD20, naive))
        .isBetween(0.4, 2.5);
    assertThat(median(sample, Antigen.CD43, sample::isClone))
        .isGreaterThan(5 * median(sample, Antigen.CD43, naive));
  }

  @Test
  void theMatrixRemovesSpilloverThatTheRawValuesHold() {
    var sample = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(20_000).simulate(8);
    IntPredicate tCell = event -> sample.population(event).tCell();
    float[] raw = sample.table().column(sample.table().indexOf("CD19 PE-Cy7").orElseThrow());
    assertThat(median(sample, event -> raw[event], tCell)).isGreaterThan(1_000);
    assertThat(median(sample, Antigen.CD19, tCell)).isCloseTo(0, within(300.0));
  }

  @Test
  void noFixedGateOnCd19AndCd5FindsASmallClone() {
    var tube = Tube.of(Cocktail.ERIC_CD45).withEvents(200_000);
    var sample = tube.withClone(PlantedClone.of(1).withFraction(0.0002)).simulate(9);
    IntToDoubleFunction cd19 = compensated(sample, Antigen.CD19);
    IntToDoubleFunction cd5 = compensated(sample, Antigen.CD5);
    for (double cut : new double[] {1_000, 2_500, 5_000}) {
      List<Integer> brightestFirst =
          IntStream.range(0, sample.table().events())
              .filter(event -> sample.isLeukocyte(event) && cd19.applyAsDouble(event) > cut)
              .boxed()
              .sorted(Comparator.comparingDouble(event -> -cd5.applyAsDouble(event)))
              .toList();
      int planted = sample.cloneCells();
      int found = 0;
      double bestF1 = 0;
      for (int gated = 1; gated <= brightestFirst.size(); gated++) {
        found += sample.isClone(brightestFirst.get(gated - 1)) ? 1 : 0;
        bestF1 = Math.max(bestF1, 2.0 * found / (gated + planted));
      }
      assertThat(bestF1).isStrictlyBetween(0.0, 0.5);
    }
  }

  @Test
  void faultsLeaveTheirMarks() {
    assertThat(status(Fault.MISSING_MATRIX)).isEqualTo(SpilloverStatus.NONE);
    assertThat(status(Fault.SINGULAR_MATRIX)).isEqualTo(SpilloverStatus.SINGULAR);
    assertThat(status(Fault.IDENTITY_MATRIX)).isEqualTo(SpilloverStatus.IDENTITY);

    var gated = SMALL.withFault(Fault.PRE_GATED).simulate(1);
    assertThat(gated.count(EventKind.NAIVE_B)).isGreaterThan(gated.table().events() / 5);

    var carried = SMALL.withFault(Fault.CARRY_OVER).simulate(1);
    assertThat(carried.cloneCells()).isZero();
    assertThat(median(carried, e -> e, e -> carried.population(e) == EventKind.CARRY_OVER))
        .isLessThan(0.03 * 40_000);

    assertThat(seconds(SMALL.withFault(Fault.CLOG))).isGreaterThan(1.15f * seconds(SMALL));

    var unstained = SMALL.withFailedStain(Antigen.CD5).simulate(1);
    assertThat(median(unstained, Antigen.CD5, e -> unstained.population(e).tCell()))
        .isLessThan(400);
  }

  @Test
  void diceHaveUnitVarianceAndHeavyTails() {
    var dice = new Dice(1, 0);
    double[] draws = IntStream.range(0, 400_000).mapToDouble(_ -> dice.heavy()).toArray();
    var squares = Arrays.stream(draws).map(draw -> draw * draw);
    assertThat(squares.average().orElseThrow()).isCloseTo(1, within(0.02));
    assertThat(Arrays.stream(draws).filter(draw -> draw > 4).count()).isGreaterThan(200);
    for (float x = -6; x < 8; x += 0.037f) {
      assertThat(Dice.exp10(x) / Math.pow(10, x)).isCloseTo(1, within(2e-4));
    }
  }

  private static SpilloverStatus status(Fault fault) {
    return SMALL.withEvents(500).withFault(fault).simulate(1).table().spilloverStatus();
  }

  private static float seconds(Tube tube) {
    EventTable table = tube.simulate(1).table();
    return table.column(table.indexOf("Time").orElseThrow())[table.events() - 1];
  }

  private static IntToDoubleFunction compensated(SimulatedSample sample, Antigen antigen) {
    EventTable table = sample.table();
    Spillover spillover = table.spillover().orElseThrow();
    double[][] inverse = spillover.inverse();
    int[] channels = spillover.channels().stream().mapToInt(Integer::intValue).toArray();
    int dye =
        IntStream.range(0, channels.length)
            .filter(
                at -> table.channels().get(channels[at]).label().startsWith(antigen.label() + " "))
            .findFirst()
            .orElseThrow();
    return event -> {
      double sum = 0;
      for (int at = 0; at < channels.length; at++) {
        sum += table.column(channels[at])[event] * inverse[at][dye];
      }
      return sum;
    };
  }

  private static double median(SimulatedSample sample, Antigen antigen, IntPredicate wanted) {
    return median(sample, compensated(sample, antigen), wanted);
  }

  private static double median(
      SimulatedSample sample, IntToDoubleFunction value, IntPredicate wanted) {
    int events = sample.table().events();
    double[] values =
        IntStream.range(0, events).filter(wanted).mapToDouble(value).sorted().toArray();
    return values[values.length / 2];
  }
}
