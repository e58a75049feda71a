package org.residua.engine.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.residua.engine.compute.simd.SimdDevice;
import org.residua.engine.model.Planted;
import org.residua.engine.model.Trainer;

class DevicesTest {
  private record FullGpu(String name, String reason, int laneRows) implements Device {
    @Override
    public Workspace workspace() {
      throw new DeviceException("The GPU is full");
    }
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatThrownBy(() -> Devices.open("tpu"))
        .hasMessage("There is no device called tpu; choose from auto, simd, cuda, nd4j");
  }

  @Test
  void theAutomaticChoiceMovesToTheCpuAndSaysWhy() {
    Device auto = new Fallback(new FullGpu("cuda", "A card", 1), new SimdDevice(1));
    assertThat(auto.name()).isEqualTo("cuda");
    try (Trainer trainer = Planted.trainer(auto, Planted.SMALL)) {
      assertThat(trainer.run(1).anchor()).isPositive();
    }
    assertThat(auto.name()).isEqualTo("simd");
    assertThat(auto.reason()).startsWith("CPU, 1 thread").endsWith("The GPU is full");
  }
}
