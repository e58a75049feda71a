package org.residua.app.cli;

import java.util.Locale;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.Devices;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Where the networks run. */
final class DeviceOption {
  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      converter = Known.class,
      description =
          "auto, simd (the CPU), cuda or nd4j. Default: auto, which screens on the CPU and trains"
              + " on the GPU if there is one.")
  private String name = Devices.AUTO;

  String name() {
    return name;
  }

  Device open() {
    return Devices.open(name);
  }

  /** Makes an unknown device a wrong call. */
  static final class Known implements ITypeConverter<String> {
    @Override
    public String convert(String word) {
      if (!Devices.NAMES.contains(word.toLowerCase(Locale.ROOT))) {
        throw new TypeConversionException("choose from " + String.join(", ", Devices.NAMES));
      }
      return word;
    }
  }
}
