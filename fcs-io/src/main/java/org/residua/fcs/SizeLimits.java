package org.residua.fcs;

import java.nio.file.Path;
import java.util.Locale;

/** The largest sample that is read; anything past it is refused before memory is taken. */
public final class SizeLimits {
  public static final int EVENTS = 100_000_000;
  public static final int CHANNELS = 4_096;
  public static final long VALUES = 2_000_000_000L;

  private SizeLimits() {}

  static void check(Path file, long events, int channels) {
    if (events > EVENTS) {
      throw past(file, events, "events", EVENTS);
    }
    checkChannels(file, channels);
    checkValues(file, events * channels, Float.BYTES);
  }

  static void checkChannels(Path file, long channels) {
    if (channels > CHANNELS) {
      throw past(file, channels, "channels", CHANNELS);
    }
  }

  static void checkValues(Path file, long values, int bytesEach) {
    if (values > VALUES) {
      throw past(file, values, "values", VALUES);
    }
    if (values * bytesEach > Runtime.getRuntime().maxMemory() * 0.8) {
      throw tooLargeForMemory(file);
    }
  }

  static BadFileException tooLargeForMemory(Path file) {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return new BadFileException(
        file, "too large for the " + megabytes + " MB of memory that the program may use");
  }

  private static BadFileException past(Path file, long count, String what, long limit) {
    return new BadFileException(
        file,
        String.format(Locale.ROOT, "too large: %,d %s; the limit is %,d", count, what, limit));
  }
}
