package org.residua.engine.cuda;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.DeviceProvider;

/** Offers the first NVIDIA GPU, once it has agreed with the CPU. */
public final class CudaProvider implements DeviceProvider {
  /** Compiling and checking take seconds, so a process does them once. */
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
      requireDriver();
      try {
        checked = SelfCheck.pass(new CudaDevice(NvidiaDriver.open(), CudaDevice.LANE_ROWS));
      } catch (LinkageError e) {
        throw new DeviceException("The GPU needs the CUDA 13 runtime and NVRTC libraries", e);
      }
    }
    return checked;
  }

  /** Asked first, so that a computer without a GPU spends no time on unpacking the bindings. */
  @SuppressWarnings("restricted")
  private static void requireDriver() {
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    try {
      SymbolLookup.libraryLookup(windows ? "nvcuda.dll" : "libcuda.so.1", Arena.global());
    } catch (IllegalArgumentException e) {
      throw new DeviceException("No NVIDIA GPU driver is installed", e);
    }
  }
}
