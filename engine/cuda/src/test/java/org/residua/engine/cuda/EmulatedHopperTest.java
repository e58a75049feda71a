package org.residua.engine.cuda;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.Device;
import org.residua.engine.screen.RealDataOnDevice;
import org.residua.engine.train.TrainingOptions;

/** The kernels as compiled for cards with TF32 tensor cores. */
class EmulatedHopperTest extends EmulatedTuringTest {
  @Override
  protected Device device() {
    return Emulator.of(90).device();
  }

  @Test
  @Tag("acceptance")
  void screensRealFilesAsTheCpuDoes() {
    RealDataOnDevice.check(reference(), TrainingOptions.DEFAULT, device());
  }
}
