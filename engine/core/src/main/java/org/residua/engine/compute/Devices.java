package org.residua.engine.compute;

import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;

/** Opens a device by name. */
public final class Devices {
  /** The GPU when it passes its self-check, and the CPU otherwise. */
  public static final String AUTO = "auto";

  public static final List<String> NAMES = List.of(AUTO, "simd", "cuda", "nd4j");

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
    if (!wanted.equals(AUTO)) {
      return provided(wanted);
    }
    try {
      return new Fallback(provided("cuda"), provided("simd"));
    } catch (DeviceException e) {
      return new Fallback(provided("simd"), e);
    }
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
