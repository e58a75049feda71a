package org.residua.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.Devices;

class TrainerTest {
  private static final List<Stratum> STRATA = Planted.strata();

  private final Device device = Devices.open("simd");

  @Test
  void learnsAPlantedPopulationAndNoticesAStrangeOne() {
    try (Trainer trainer = Planted.trainer(device, Planted.SMALL)) {
      Losses early = trainer.run(10);
      trainer.run(280);
      Losses late = trainer.run(10);
      assertThat(late.negativeElbo()).isLessThan(early.negativeElbo() - 3);
      assertThat(late.anchor()).isLessThan(0.05);
      try (Scorer scorer = new Scorer(device, trainer.weights())) {
        assertThat(sorted(scorer.probability(Planted.cells(3000, 0, 8)))[2999]).isLessThan(0.5f);
        assertThat(sorted(scorer.probability(Planted.cells(500, 4, 9)))[0]).isGreaterThan(0.5f);
        float usual = sorted(scorer.fit(Planted.cells(500, 0, 10)))[5];
        assertThat(sorted(scorer.fit(Planted.cells(500, -5, 11)))[490]).isLessThan(usual);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void gradientAgreesWithFiniteDifferences(int classes) {
    Weights start = Weights.initial(new Architecture(5, List.of(4, 3), 6, 5, classes), 3);
    float[] gradient;
    try (Trainer trainer = still(start)) {
      trainer.run(1);
      gradient = trainer.gradient();
    }
    int close = 0;
    for (int i = 0; i < gradient.length; i++) {
      double slope = (loss(start, i, 1e-3f) - loss(start, i, -1e-3f)) / 2e-3;
      close += Math.abs(slope - gradient[i]) < 4e-3 + 0.01 * Math.abs(slope) ? 1 : 0;
      // The rest stepped over a rectifier's corner.
      assertThat((double) gradient[i]).as("weight %d", i).isCloseTo(slope, within(0.1));
    }
    assertThat(close).isGreaterThan(gradient.length * 95 / 100);
  }

  @Test
  void takesRowsInTheCallersOrder() {
    float[][] cells = Planted.cells(200, 0, 4);
    int[] rows = IntStream.range(100, 175).toArray();
    float[][] chosen =
        Arrays.stream(cells).map(c -> Arrays.copyOfRange(c, 100, 175)).toArray(float[][]::new);
    try (Trainer one = Planted.trainer(device, Planted.SMALL);
        Trainer other = Planted.trainer(device, Planted.SMALL)) {
      assertThat(one.run(cells, rows).anchor()).isZero();
      other.run(chosen, IntStream.range(0, 75).toArray());
      assertThat(one.weights().values()).isEqualTo(other.weights().values());
      assertThat(one.run(1).anchor()).isPositive();
    }
  }

  @Test
  void refusesStrataThatDoNotFillTheBatchAndCellsThatAreNotNumbers() {
    try (Trainer trainer = Planted.trainer(device, Planted.SMALL)) {
      assertThatThrownBy(() -> trainer.strata(List.of(Stratum.plain(Planted.cells(9, 0, 1), 74))))
          .hasMessage("The strata give 74 cells, not 75");
      trainer.strata(List.of(Stratum.plain(Planted.cells(9, Float.NaN, 1), 75)));
      assertThatThrownBy(() -> trainer.run(1)).hasMessageContaining("not finite");
    }
  }

  private Trainer still(Weights weights) {
    var objective = new Objective(0.5, Schedule.constant(0.7), 2, Temperature.learnt());
    Trainer trainer = new Trainer(device, weights, 75, objective, Schedule.constant(0), 5);
    trainer.strata(STRATA);
    return trainer;
  }

  private double loss(Weights start, int index, float change) {
    float[] values = start.values().clone();
    values[index] += change;
    try (Trainer trainer = still(new Weights(start.architecture(), values))) {
      Losses losses = trainer.run(1);
      return 0.5 * (losses.reconstruction() + 0.7 * losses.divergence()) + 2 * losses.anchor();
    }
  }

  private static float[] sorted(float[] values) {
    Arrays.sort(values);
    return values;
  }
}
