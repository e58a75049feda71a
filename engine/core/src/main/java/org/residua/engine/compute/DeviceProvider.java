package org.residua.engine.compute;

/** How a module offers its device. Creating a provider must load no native library. */
public interface DeviceProvider {
  String name();

  /**
   * Opens the device.
   *
   * @throws DeviceException when it cannot run on this machine
   */
  Device open();
}
