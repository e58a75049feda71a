package org.residua.engine.cuda;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.DeviceSpace;

/** An NVIDIA GPU. Each workspace has a stream of its own, so one lane copies while others work. */
record CudaDevice(Driver driver, int laneRows) implements Device {
  static final String NAME = "cuda";

  /** Enough tiles of a 256-wide layer to fill a large card, and few enough to stay in its cache. */
  static final int LANE_ROWS = 16_384;

  private static final long LEAST_FREE_MEGABYTES = 512;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String reason() {
    return driver.card() + ", checked against the CPU";
  }

  @Override
  public DeviceSpace workspace() {
    return open(false);
  }

  @Override
  public DeviceSpace lane() {
    return open(true);
  }

  private DeviceSpace open(boolean scoring) {
    long free = driver.freeBytes() >> 20;
    if (free < LEAST_FREE_MEGABYTES) {
      throw new DeviceException(
          "The GPU has "
              + free
              + " MB of memory free, and "
              + LEAST_FREE_MEGABYTES
              + " are needed");
    }
    return new CudaWorkspace(driver.stream(), scoring);
  }
}
