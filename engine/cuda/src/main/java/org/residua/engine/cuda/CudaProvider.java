package org.residua.engine.cuda;

import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.DeviceProvider;

/** Offers the first NVIDIA GPU, once it has agreed with the CPU. */
public final class CudaProvider implements DeviceProvider {
  /** A process loads and checks the kernels once. */
  private static @Nullable Device checked;

  /** For the service loader. */
  public CudaProvider() {}

  @Override
  public String name() {
    return CudaDevice.NAME;
  }

  @Override
  public Device open() {
    return shared();
  }

  private static synchronized Device shared() {
    if (checked == null) {
      DriverVersion.require();
      try {
        checked = SelfCheck.pass(new CudaDevice(NvidiaDriver.open(), CudaDevice.LANE_ROWS));
      } catch (LinkageError e) {
        throw new DeviceException("The GPU needs the CUDA 13 runtime and NVRTC libraries", e);
      }
    }
    return checked;
  }
}
