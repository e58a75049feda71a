package org.residua.engine.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandleProxies;
import java.util.function.ToIntFunction;
import org.residua.engine.compute.DeviceException;

/**
 * Asks the driver which CUDA it supports, without the bindings. They take time to unpack, and an
 * older driver may lack a function that they call, which would end the process.
 */
@SuppressWarnings("restricted")
final class DriverVersion {
  static final String TOO_OLD = "The NVIDIA driver is too old";
  static final FunctionDescriptor QUERY = FunctionDescriptor.of(JAVA_INT, ADDRESS);

  /** CUDA 13.0, as the driver counts: 1,000 for each major version and 10 for each minor one. */
  private static final int NEEDED = 13_000;

  private DriverVersion() {}

  static void require() {
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    SymbolLookup driver;
    try {
      driver = SymbolLookup.libraryLookup(windows ? "nvcuda.dll" : "libcuda.so.1", Arena.global());
    } catch (IllegalArgumentException e) {
      throw new DeviceException("No NVIDIA GPU driver is installed", e);
    }
    require(driver);
  }

  static void require(SymbolLookup driver) {
    int version = driver.find("cuDriverGetVersion").map(DriverVersion::ask).orElse(0);
    if (version <= 0) {
      throw new DeviceException("No NVIDIA GPU driver answers");
    }
    if (version < NEEDED) {
      throw new DeviceException(
          TOO_OLD
              + ": it supports CUDA "
              + version / 1000
              + "."
              + version % 1000 / 10
              + ", and CUDA 13 needs driver 580 or newer");
    }
  }

  private static int ask(MemorySegment function) {
    @SuppressWarnings("unchecked")
    ToIntFunction<MemorySegment> query =
        MethodHandleProxies.asInterfaceInstance(
            ToIntFunction.class, Linker.nativeLinker().downcallHandle(function, QUERY));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment version = arena.allocate(JAVA_INT);
      return query.applyAsInt(version) == 0 ? version.get(JAVA_INT, 0) : 0;
    }
  }
}
