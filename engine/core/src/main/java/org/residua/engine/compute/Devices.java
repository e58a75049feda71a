package org.residua.engine.compute;

import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;

/** Opens a device by name. */
public final class Devices {
  /** Scores on the CPU. Trains on the GPU if it passes its self-check, and otherwise on the CPU. */
  public static final String AUTO = "auto";

  public static final String CPU = "simd";

  public static final List<String> NAMES = List.of(AUTO, CPU, "cuda", "nd4j");

  private Devices() {}

  /**
   * Opens one of {@link #NAMES}.
   *
   * @throws DeviceException when that device cannot run here
   */
  public static Device open(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    if (!NAMES.contains(wanted)) {
      throw new DeviceException(
          "There is no device called " + name + "; choose from " + String.join(", ", NAMES));
    }
    return wanted.equals(AUTO)
        ? new AutomaticDevice(() -> provided("cuda"), provided(CPU))
        : provided(wanted);
  }

  private static Device provided(String name) {
    for (DeviceProvider provider : ServiceLoader.load(DeviceProvider.class)) {
      if (provider.name().equals(name)) {
        return provider.open();
      }
    }
    throw new DeviceException("This build has no " + name + " device");
  }
}
