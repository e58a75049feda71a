package org.residua.engine.compute;

import org.residua.engine.compute.simd.SimdDevice;

/** Several threads give exactly what one gives. The ND4J module checks the values themselves. */
class ThreadedSimdTest extends DeviceContract {
  @Override
  protected Device device() {
    return new SimdDevice(4);
  }

  @Override
  protected Device reference() {
    return new SimdDevice(1);
  }

  @Override
  protected double tolerance() {
    return 0;
  }
}
