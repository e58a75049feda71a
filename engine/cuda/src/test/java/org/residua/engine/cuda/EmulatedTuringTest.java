package org.residua.engine.cuda;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceContract;
import org.residua.engine.compute.Devices;

/** The kernels as compiled for compute capability 7.5, which has no TF32. */
class EmulatedTuringTest extends DeviceContract {
  @Override
  protected Device device() {
    return Emulator.of(75).device();
  }

  @Override
  protected Device reference() {
    return Devices.open("simd");
  }

  @Override
  protected double tolerance() {
    return 1e-4;
  }
}
