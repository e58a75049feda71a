package org.residua.engine.compute.simd;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceProvider;

/** Offers the CPU, with all of its cores. */
public final class SimdProvider implements DeviceProvider {
  /** For the service loader. */
  public SimdProvider() {}

  @Override
  public String name() {
    return SimdDevice.NAME;
  }

  @Override
  public Device open() {
    return new SimdDevice(Runtime.getRuntime().availableProcessors());
  }
}
