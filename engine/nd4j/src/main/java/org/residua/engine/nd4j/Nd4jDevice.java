package org.residua.engine.nd4j;

import org.nd4j.linalg.factory.Nd4j;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceSpace;

/** Whichever ND4J backend is on the class path. */
record Nd4jDevice(String reason) implements Device {
  static final String NAME = "nd4j";

  static Device open() {
    Object backend = Nd4j.getExecutioner().getEnvironmentInformation().get("backend");
    return new Nd4jDevice("ND4J's " + backend + " backend");
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public DeviceSpace workspace() {
    return new Nd4jWorkspace();
  }

  @Override
  public int laneRows() {
    return 4096;
  }
}
