package org.residua.engine.cuda;

import org.residua.engine.compute.Device;

/** The kernels as compiled for cards with TF32 tensor cores. */
class EmulatedHopperTest extends EmulatedTuringTest {
  @Override
  protected Device device() {
    return Emulator.of(90).device();
  }
}
