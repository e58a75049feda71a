package org.residua.engine.nd4j;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceContract;
import org.residua.engine.compute.Devices;
import org.residua.engine.screen.RealDataOnDevice;
import org.residua.engine.train.TrainingOptions;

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

  @Test
  @Tag("acceptance")
  void nd4jTrainsAndScreensRealFiles() {
    RealDataOnDevice.check(reference(), TrainingOptions.DEFAULT.withMostSteps(300), reference());
  }
}
