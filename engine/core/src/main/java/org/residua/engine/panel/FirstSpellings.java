package org.residua.engine.panel;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Labels as the first release read them, mistakes included. Its models and analyses name their
 * channels so, and nothing here may change while those are to open.
 */
final class FirstSpellings {
  static final Dyes DYES =
      new Dyes(
          NameTable.rows("dyes.txt").stream().filter(row -> row.get(2).isEmpty()).toList(), "");

  /** What may touch the end of a name: another marker, or "purified" or "biotin". */
  private static final String END = "(?=$|[^A-Z0-9]|PUR|BIO|CD\\d)";

  private static final Pattern CLUSTER =
      Pattern.compile(
          "(?<![A-Z])(?:ANTI|HU|H|A|CY|SM|S|PE|APC|FITC)?CD[-_. ]?0*(\\d{1,3})([A-Z]{0,2}?)"
              + END
              + "((?:[/+&][1-3]?\\d?\\d(?![\\d.])){0,9})");

  /** Labs leave out the b of CD79b, and makers add the chain to CD3 and CD8. */
  private static final Map<String, String> SYNONYMS =
      Map.of("CD79", Markers.CD79B, "CD3e", Markers.CD3, "CD8a", "CD8");

  /** In upper case, Greek too. */
  private static final List<Spelling> NAMED =
      Stream.of(
              "Kappa=(?:S|SM|CY|M)?(?:IG )?(?:KAPPA|Κ)|(?:S|SM|CY)?IG K|^K",
              "Lambda=(?:S|SM|CY|M)?(?:IG )?(?:LAMB?DA|Λ)|(?:S|SM|CY)?IG L|^L(?! D)",
              "ROR1=ROR 1",
              "CD200=OX 2",
              "CD81=TAPA 1",
              "HLA-DR=HLA DR",
              "FMC7=FMC 7",
              "IgM=(?:S|SM)?IG M",
              "IgD=(?:S|SM)?IG D",
              "TCRgd=TCR (?:G D|Γ Δ|GAMMA DELTA)",
              "TCRab=TCR (?:A B|Α Β|ALPHA BETA)",
              "Viability=VIAB[A-Z]*|VITAL[A-Z]*|LIVE(?: DEAD)?|DEAD|L D|ZOMBIE|GHOST|SYTOX|VIAKROME"
                  + "|FV[SD] \\d*[A-Z]?|7 AAD|DAPI|PI|PROPIDIUM|DRAQ 7")
          .map(entry -> entry.split("=", 2))
          .map(parts -> Spelling.of(parts[0], "(?<![A-Z])", parts[1], END))
          .toList();

  private static final Pattern BETA = Pattern.compile("(?<=CD79)(?:[- ]?(?:Β|BETA)| B\\b)");

  private FirstSpellings() {}

  /** In the label's order. */
  static List<String> find(String label) {
    String text = BETA.matcher(DYES.remove(label).toUpperCase(Locale.ROOT)).replaceAll("B").strip();
    SortedMap<Integer, String> found = new TreeMap<>();
    Matcher cluster = CLUSTER.matcher(text);
    while (cluster.find()) {
      found.put(cluster.start(), cluster(cluster.group(1), cluster.group(2)));
      List<String> more =
          Stream.of(cluster.group(3).split("\\D", -1)).filter(n -> !n.isEmpty()).toList();
      for (int i = 0; i < more.size(); i++) {
        found.put(cluster.start(3) + i, cluster(more.get(i), ""));
      }
    }
    for (Spelling named : NAMED) {
      Matcher match = named.pattern().matcher(text);
      if (match.find()) {
        found.putIfAbsent(match.start(), named.name());
      }
    }
    return found.values().stream().distinct().toList();
  }

  private static String cluster(String number, String suffix) {
    String name = Vocabulary.cluster(number, suffix);
    return SYNONYMS.getOrDefault(name, name);
  }
}
