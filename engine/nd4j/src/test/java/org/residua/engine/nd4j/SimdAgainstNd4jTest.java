package org.residua.engine.nd4j;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceContract;
import org.residua.engine.compute.Devices;

class SimdAgainstNd4jTest extends DeviceContract {
  @Override
  protected Device device() {
    return Devices.open("simd");
  }

  @Override
  protected Device reference() {
    return Devices.open("nd4j");
  }

  @Override
  protected double tolerance() {
    return 1e-4;
  }
}
