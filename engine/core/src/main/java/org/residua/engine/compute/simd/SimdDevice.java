package org.residua.engine.compute.simd;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Devices;

/** The CPU. Results do not depend on {@code threads}, the vector width or the JIT. */
public record SimdDevice(int threads) implements Device {
  static final String NAME = Devices.CPU;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String reason() {
    String cores = threads == 1 ? "1 thread" : threads + " threads";
    return "CPU, " + cores + ", " + Lanes.FLOATS.vectorBitSize() + "-bit vectors";
  }

  @Override
  public DeviceSpace workspace() {
    return new HeapWorkspace(threads);
  }

  @Override
  public DeviceSpace lane() {
    return new HeapWorkspace(1);
  }

  /** Few enough that a layer's input and output stay in the second-level cache. */
  @Override
  public int laneRows() {
    return 256;
  }
}
