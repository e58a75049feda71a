package org.residua.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.Devices;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.Planted;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

class SelfCheckTest {
  @ParameterizedTest
  @ValueSource(ints = {75, 90})
  void aSoundCardPassesAndScoresThePublishedNetworkAsTheCpuDoes(int capability) {
    Device gpu = SelfCheck.pass(Emulator.of(capability).device());
    Weights weights = Weights.initial(Architecture.published(Planted.INPUTS), 1);
    float[][] cells = Planted.cells(131, 3, 1);
    try (Scorer actual = new Scorer(gpu, weights);
        Scorer expected = new Scorer(Devices.open("simd"), weights)) {
      assertThat(actual.latent(0, cells, 0, 131)[127])
          .containsExactly(expected.latent(0, cells, 0, 131)[127], within(1e-3f));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LINEAR_WIDE", "NORMALIZE", "WEIGHT_GRADIENT", "NOISE", "ADAM"})
  void aCardThatDropsAKernelFails(Kernel dropped) {
    Emulator sound = Emulator.of(75);
    Emulator.Entry faulty =
        (kernel, across, down, arguments) ->
            sound.entry().launch(kernel, kernel == dropped.ordinal() ? 0 : across, down, arguments);
    assertThatThrownBy(() -> SelfCheck.pass(new Emulator(faulty, sound.freeBytes()).device()))
        .isInstanceOf(DeviceException.class)
        .hasMessageStartingWith("The GPU failed its self-check");
  }

  @Test
  void aModelFromASoundCardPassesOnTheCpuUnchanged() {
    try (Trainer trainer = Planted.trainer(Emulator.of(90).device(), Planted.SMALL)) {
      trainer.run(5);
      float[] trained = trainer.weights().values();
      assertThat(trainer.checkedWeights().values()).isEqualTo(trained);
      assertThat(trainer.steps()).isEqualTo(5);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LINEAR", "WEIGHT_GRADIENT", "DRAW"})
  void aCardThatFailsDuringTrainingGivesNoModel(Kernel dropped) {
    Emulator sound = Emulator.of(75);
    AtomicBoolean failed = new AtomicBoolean();
    Emulator.Entry failing =
        (kernel, across, down, arguments) -> {
          if (!failed.get() || kernel != dropped.ordinal()) {
            sound.entry().launch(kernel, across, down, arguments);
          }
        };
    try (Trainer trainer =
        Planted.trainer(new Emulator(failing, sound.freeBytes()).device(), Planted.SMALL)) {
      trainer.run(2);
      failed.set(true);
      trainer.run(1);
      assertThatThrownBy(trainer::checkedWeights).hasMessageContaining("the model was not kept");
    }
  }

  @Test
  void aFullCardIsRefused() {
    Device full = new Emulator(Emulator.of(75).entry(), 100 << 20).device();
    assertThatThrownBy(() -> SelfCheck.pass(full))
        .hasMessage("The GPU has 100 MB of memory free, and 512 are needed");
  }
}
