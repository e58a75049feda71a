package org.residua.engine.nd4j;

import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.DeviceProvider;

/** Offers ND4J. Its classes and native libraries load only when the device is opened. */
public final class Nd4jProvider implements DeviceProvider {
  /** For the service loader. */
  public Nd4jProvider() {}

  @Override
  public String name() {
    return Nd4jDevice.NAME;
  }

  @Override
  public Device open() {
    try {
      return Nd4jDevice.open();
    } catch (LinkageError e) {
      throw new DeviceException("ND4J's native libraries do not load on this machine", e);
    }
  }
}
