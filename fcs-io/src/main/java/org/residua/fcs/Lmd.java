package org.residua.fcs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Beckman Coulter's list-mode files, which hold their events twice: as compensated 10-bit FCS 2.0
 * with all the labels, then as uncompensated 20-bit FCS 3.0 with none.
 */
final class Lmd {
  private static final Pattern DETECTOR = Pattern.compile("(FS|SS|FL ?\\d{1,2})\\b(.*)");
  private static final Pattern OWN_TO_DATASET = Pattern.compile("[$@]?P\\d+.*|\\$TIMESTEP");

  private Lmd() {}

  static boolean isPair(List<FcsDataset> datasets) {
    return datasets.size() == 2
        && datasets.getFirst().version().startsWith("2")
        && datasets.getLast().version().startsWith("3")
        && datasets
            .getFirst()
            .text()
            .number("$TOT")
            .equals(datasets.getLast().text().number("$TOT"));
  }

  /** What the first dataset says about the sample, as opposed to its own channels. */
  static Map<String, String> sampleKeywords(FcsText first) {
    Map<String, String> keywords = first.toMap();
    keywords.keySet().removeIf(OWN_TO_DATASET.asMatchPredicate());
    return keywords;
  }

  /** Labels the channels by detector: the two datasets differ in channel count and order. */
  static List<Channel> label(List<Channel> channels, FcsText first) {
    Map<String, String> labels = new HashMap<>();
    for (int n = 1; !first.get("$P" + n + "N").isEmpty(); n++) {
      String name = first.get("$P" + n + "N");
      String label = first.get("$P" + n + "S");
      if (!label.isEmpty() && !label.equals(name)) {
        labels.putIfAbsent(signal(name), label);
      }
    }
    return channels.stream()
        .map(
            c ->
                c.label().isEmpty()
                    ? new Channel(c.name(), labels.getOrDefault(signal(c.name()), ""), c.range())
                    : c)
        .toList();
  }

  /** One name for a detector's signal: FL1 INT LOG, FL1 Log and FL1 are all FL1-A. */
  static String signal(String name) {
    Matcher parts = DETECTOR.matcher(name.toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      return name;
    }
    String rest = parts.group(2);
    boolean height = rest.contains("PEAK") || rest.contains("-H");
    boolean width = rest.contains("TOF") || rest.contains("-W");
    return parts.group(1).replace(" ", "") + (height ? "-H" : width ? "-W" : "-A");
  }
}
