package org.residua.engine.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.simd.SimdDevice;
import org.residua.engine.model.Planted;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

class DevicesTest {
  private record FullGpu(String name, String reason, int laneRows) implements Device {
    @Override
    public DeviceSpace workspace() {
      throw new DeviceException("The GPU is full");
    }
  }

  private record SoundGpu(String name, String reason, int laneRows) implements Device {
    @Override
    public DeviceSpace workspace() {
      return new SimdDevice(1).workspace();
    }

    @Override
    public DeviceSpace lane() {
      throw new AssertionError("Scored on the GPU");
    }
  }

  @Test
  void theAutomaticChoiceOpensTheGpuOnlyToTrain() {
    AtomicInteger opened = new AtomicInteger();
    Device auto =
        new AutomaticDevice(
            () -> new SoundGpu("cuda", "Card " + opened.incrementAndGet(), 1), new SimdDevice(1));
    float[][] cells = Planted.cells(20, 1, 1);
    try (Scorer scorer = new Scorer(auto, Weights.initial(Planted.SMALL, 1))) {
      assertThat(scorer.probability(cells)).hasSize(20);
    }
    assertThat(opened).hasValue(0);
    assertThat(auto.name()).isEqualTo("simd");
    try (Trainer trainer = Planted.trainer(auto, Planted.SMALL);
        Scorer scorer = new Scorer(auto, trainer.weights())) {
      assertThat(scorer.probability(cells)).hasSize(20);
    }
    assertThat(auto.name()).isEqualTo("cuda");
    assertThat(auto.reason()).isEqualTo("Card 1");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatThrownBy(() -> Devices.open("tpu"))
        .hasMessage("There is no device called tpu; choose from auto, simd, cuda, nd4j");
  }

  @Test
  void theAutomaticChoiceMovesToTheCpuAndSaysWhy() {
    Device auto = new AutomaticDevice(() -> new FullGpu("cuda", "A card", 1), new SimdDevice(1));
    try (Trainer trainer = Planted.trainer(auto, Planted.SMALL)) {
      assertThat(trainer.run(1).anchor()).isPositive();
    }
    assertThat(auto.name()).isEqualTo("simd");
    assertThat(auto.reason()).startsWith("CPU, 1 thread").endsWith("The GPU is full");
  }
}
