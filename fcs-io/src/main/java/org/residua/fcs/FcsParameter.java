package org.residua.fcs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * How one channel is stored, and how a stored value becomes a scaled one.
 *
 * @param range $PnR, or 0 where it is unknown
 * @param decades of logarithmic amplification, or 0 for a linear channel
 * @param factor what multiplies a linear value, or the value at channel 0 of a logarithmic one
 */
record FcsParameter(
    String name,
    String label,
    boolean floating,
    int bits,
    double range,
    double decades,
    double factor) {

  static List<FcsParameter> all(InputFile input, FcsText text, Consumer<FileWarning> warn) {
    String mode = text.get("$MODE");
    if (!mode.isEmpty() && !"L".equalsIgnoreCase(mode)) {
      throw input.refuse("holds histograms, not a list of events; export it in list mode");
    }
    long count = FcsDataset.offset(text.get("$PAR"));
    if (count < 1) {
      throw input.refuse("damaged: $PAR does not give the number of channels");
    }
    SizeLimits.checkChannels(input.path(), count);
    List<FcsParameter> parameters = new ArrayList<>();
    for (int n = 1; n <= count; n++) {
      parameters.add(of(input, text, "$P" + n, warn));
    }
    return parameters;
  }

  private static FcsParameter of(
      InputFile input, FcsText text, String key, Consumer<FileWarning> warn) {
    String name = text.get(key + "N").isEmpty() ? key.substring(1) : text.get(key + "N");
    String own = text.get(key + "DATATYPE");
    String type = (own.isEmpty() ? text.get("$DATATYPE") : own).toUpperCase(Locale.ROOT);
    long bits = FcsDataset.offset(text.get(key + "B"));
    boolean sound =
        switch (type) {
          case "I" -> bits >= 1 && bits <= 64;
          case "F" -> bits == 32;
          case "D" -> bits == 64;
          case "A" -> throw input.refuse("holds ASCII data, which is not supported");
          default -> throw input.refuse("damaged: $DATATYPE is " + BadFileException.quote(type));
        };
    if (!sound) {
      throw input.refuse(
          "damaged: %sB is %s, which does not suit data of type %s"
              .formatted(key, BadFileException.quote(text.get(key + "B")), type));
    }
    boolean floating = !"I".equals(type);
    double range = Math.max(0, text.number(key + "R").orElse(0));
    String[] amplification = (text.get(key + "E") + ",0").split(",", -1);
    double decades = Math.max(0, Numbers.parse(amplification[0]).orElse(0));
    double factor = 1 / positive(text.number(key + "G").orElse(1));
    if ("time".equalsIgnoreCase(name)) {
      decades = 0;
      factor = positive(text.number("$TIMESTEP").orElse(1));
    } else if (decades > 0 && floating) {
      decades = 0;
      warn.accept(
          new FileWarning(
              FileWarning.Kind.LOG_SCALE_IGNORED,
              "The file marks floating-point channels as logarithmic, which the standard forbids;"
                  + " they were read as linear."));
    } else if (decades > 0) {
      if (range == 0 || decades > 30) {
        throw input.refuse("damaged: " + key + "E and " + key + "R give no logarithmic scale");
      }
      factor = positive(Numbers.parse(amplification[1]).orElse(1));
    }
    return new FcsParameter(
        name, text.get(key + "S"), floating, (int) bits, range, decades, factor);
  }

  private static double positive(double value) {
    return value > 0 ? value : 1;
  }

  int bytes() {
    return Math.ceilDiv(bits, Byte.SIZE);
  }

  /** Clears the high bits, in which some instruments keep flags. */
  long mask() {
    return range <= 1 || range >= 0x1p63
        ? -1L
        : -1L >>> Long.numberOfLeadingZeros((long) Math.ceil(range) - 1);
  }

  double scale(double stored) {
    return decades > 0 ? factor * StrictMath.pow(10, decades * stored / range) : stored * factor;
  }

  Channel channel() {
    double top = scale(range > 1 ? range : floating ? 262_144 : Math.scalb(1.0, bits));
    return new Channel(name, label, Math.clamp(top, Float.MIN_NORMAL, Float.MAX_VALUE));
  }
}
