package org.residua.fcs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table with nothing that points to a person, a date, a site or a file. It is built anew from
 * what is known to be needed, since users and vendors invent keywords of their own.
 */
public final class Deidentified {
  static final Pattern SIMULATED = Pattern.compile("RESIDUA.SIMULATED");

  private static final Pattern ALLOWED =
      Pattern.compile("\\$CYT|\\$TIMESTEP|RESIDUA_USE_P\\d+|" + SIMULATED);

  /** Keywords whose words are also taken out of names and labels, should they be typed there. */
  private static final Pattern IDENTIFYING =
      Pattern.compile(
          ".*(PATIENT|SAMPLE.?(ID|NAME)|CASE|ACCESSION|BARCODE|GUID|USER).*"
              + "|\\$(SRC|SMNO|OP|EXP|CYTSN|DATE)|CYTNUM|@CYTOMETERID|#SAMPLE");

  /** A word that names a stain or a measure is no identifier, wherever else it was typed. */
  private static final Pattern STAIN =
      Pattern.compile(
          "(?i)CD\\d{1,3}[A-Z]{0,2}|ROR1|KAPPA|LAMBDA|[FS]SC|TIME|FITC|APC|PERCP|CY\\d|BV\\d{3}|LIVE|DEAD"
              + "|VIABILITY|ALEXA|FLUOR|PACIFIC|BLUE|ORANGE|X+");

  /** Serial numbers, which some instruments put into the model's name. */
  private static final Pattern SERIAL = Pattern.compile("\\S*\\d{5}\\S*");

  /** Seconds since 1970 pass this; no acquisition lasts so long. */
  private static final float A_DATE = 1e9f;

  private final List<String> secrets;

  private Deidentified(EventTable source) {
    secrets =
        source.keywords().entrySet().stream()
            .filter(keyword -> IDENTIFYING.matcher(keyword.getKey()).matches())
            .flatMap(keyword -> telling(keyword.getKey(), keyword.getValue()))
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  /** Elsewhere a short word is a code, but under a patient's name it may be Lee or Wu. */
  private static Stream<String> telling(String keyword, String value) {
    boolean name = keyword.matches(".*PATIENT.*NAME.*");
    return Arrays.stream(value.split("[^\\p{L}\\p{N}]+", -1))
        .filter(word -> word.length() > 3 || (name && word.matches("(?!PE)\\p{L}{2,}")))
        .filter(word -> !STAIN.matcher(word).matches());
  }

  /** Keeps the channels, the events, the matrix, the scale and the kind of cytometer. */
  public static EventTable of(EventTable source) {
    Deidentified filter = new Deidentified(source);
    EventTable.Builder copy = EventTable.builder("de-identified").scale(source.scale());
    for (int i = 0; i < source.channels().size(); i++) {
      Channel channel = source.channels().get(i);
      float[] values = source.column(i);
      boolean blanked = holdsIdentifier(channel, values);
      copy.channel(
          new Channel(
              filter.clean(channel.name()),
              filter.clean(channel.label()),
              blanked ? 1 : channel.range()),
          blanked ? new float[values.length] : values);
    }
    source
        .spillover()
        .ifPresentOrElse(copy::spillover, () -> copy.noSpillover(source.spilloverStatus()));
    source
        .keywords()
        .forEach(
            (name, value) -> {
              if (ALLOWED.matcher(name).matches()) {
                copy.keyword(
                    name,
                    "$CYT".equals(name)
                        ? filter.clean(SERIAL.matcher(value).replaceAll(""))
                        : filter.clean(value));
              }
            });
    return copy.build();
  }

  /** A numeric column can hold an accession number or a date as well as a keyword can. */
  private static boolean holdsIdentifier(Channel channel, float[] values) {
    String name = channel.name().toLowerCase(Locale.ROOT);
    return name.matches(
            ".*(sample|file|patient|subject|donor|case|accession|birth|date|mrn).*|id|dob")
        || (channel.kind() == ChannelKind.TIME && values.length > 0 && values[0] > A_DATE);
  }

  private String clean(String text) {
    String cleaned = text;
    for (String secret : secrets) {
      cleaned = cleaned.replaceAll("(?iu)(?<!\\p{L})" + Pattern.quote(secret) + "(?!\\p{L})", "");
    }
    return cleaned.strip();
  }
}
