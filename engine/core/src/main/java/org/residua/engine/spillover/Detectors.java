package org.residua.engine.spillover;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;

/** The fluorescence detectors of a file, and their settings. */
public final class Detectors {
  private static final Pattern PULSE = Pattern.compile("(?i)(.*?)[-_. ]+(A|H|W|Area|Height|Width)");

  private Detectors() {}

  /**
   * One channel for each detector: of the kind of pulse that most detectors record, or else the
   * area.
   */
  static List<String> of(EventTable table) {
    List<String> names =
        Panel.of(table).fluorescence().stream()
            .map(i -> table.channels().get(i).name())
            .distinct()
            .toList();
    Map<String, Long> uses =
        names.stream().collect(Collectors.groupingBy(Detectors::pulse, Collectors.counting()));
    Comparator<String> better =
        Comparator.comparingLong((String name) -> -uses.getOrDefault(pulse(name), 0L))
            .thenComparing(Detectors::pulse);
    Map<String, String> best = new LinkedHashMap<>();
    names.stream()
        .filter(name -> !"W".equals(pulse(name)))
        .forEach(name -> best.merge(detector(name), name, BinaryOperator.minBy(better)));
    return List.copyOf(best.values());
  }

  private static String pulse(String channel) {
    Matcher parts = PULSE.matcher(channel);
    return parts.matches() ? parts.group(2).substring(0, 1).toUpperCase(Locale.ROOT) : "";
  }

  private static String detector(String channel) {
    Matcher parts = PULSE.matcher(channel);
    return parts.matches() ? parts.group(1) : channel;
  }

  /**
   * By channel, the voltages that the file records. A matrix holds only at those that it was made
   * at.
   */
  public static Map<String, Double> voltages(EventTable table, List<String> channels) {
    Map<String, Double> voltages = new HashMap<>();
    for (String name : channels) {
      table.indexOf(name).stream()
          .mapToObj(i -> table.keyword("$P" + (i + 1) + "V").orElse("").strip().replace(',', '.'))
          .filter(text -> text.matches("\\d{1,9}(\\.\\d+)?"))
          .forEach(text -> voltages.put(name, Double.valueOf(text)));
    }
    return voltages;
  }

  /** How a tube's voltages differ from those given, if they do: "PE-A at 455 V, not 480 V". */
  public static Optional<String> mismatch(EventTable table, Map<String, Double> wanted) {
    return new TreeMap<>(voltages(table, List.copyOf(wanted.keySet())))
        .entrySet().stream()
            .filter(
                own ->
                    Math.abs(own.getValue() - wanted.getOrDefault(own.getKey(), own.getValue()))
                        >= 1)
            .map(
                own ->
                    String.format(
                        Locale.ROOT,
                        "%s at %.0f V, not %.0f V",
                        own.getKey(),
                        own.getValue(),
                        wanted.get(own.getKey())))
            .findFirst();
  }
}
