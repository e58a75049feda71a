package org.residua.engine.cuda;

import static org.junit.jupiter.api.Assumptions.abort;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.Devices;
import org.residua.engine.compute.simd.SimdDevice;
import org.residua.engine.screen.RealDataOnDevice;
import org.residua.engine.train.TrainingOptions;

/** The contract on a real card. Skipped where there is none, and failed where one is broken. */
class GpuTest extends EmulatedTuringTest {
  @Override
  protected Device reference() {
    return new SimdDevice(1);
  }

  @Override
  protected Device device() {
    // A device that is asked for by name must be there.
    String asked = System.getProperty("residua.device");
    if (asked != null) {
      return Devices.open(asked);
    }
    try {
      return Devices.open("cuda");
    } catch (DeviceException e) {
      if (e.getMessage().startsWith("No NVIDIA GPU")
          || e.getMessage().startsWith(DriverVersion.TOO_OLD)
          || e.getCause() instanceof LinkageError) {
        return abort(e.getMessage());
      }
      throw e;
    }
  }

  @Test
  @Tag("acceptance")
  void trainsAndScreensRealFiles() {
    RealDataOnDevice.check(device(), TrainingOptions.DEFAULT, device());
  }
}
