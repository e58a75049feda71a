package org.residua.engine.panel;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The whole names that labels are made of, from {@code markers.txt} and {@code words.txt}. */
final class Vocabulary {
  /** What a name does in a label. */
  enum Sense {
    MARKER,
    VIABILITY,
    OTHER_REAGENT,
    NEUTRAL
  }

  /**
   * One entry.
   *
   * @param cluster the CD name of the same antigen, or empty
   */
  record Term(Sense sense, String name, String cluster) {}

  private static final Pattern BETWEEN_DIGITS = Pattern.compile("(?<=\\d)[^\\p{L}\\d]+(?=\\d)");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\d#]+");
  private static final Map<String, Term> TERMS = read();

  private Vocabulary() {}

  static Optional<Term> term(String text) {
    return Optional.ofNullable(TERMS.get(key(text)));
  }

  /** A chain is lower case (CD79b, CD11c); an isoform or a selectin is not (CD45RA, CD62L). */
  static String cluster(String number, String suffix) {
    boolean chain = suffix.matches("[A-F]") && !"62".equals(number);
    return "CD" + number + (chain ? suffix.toLowerCase(Locale.ROOT) : suffix);
  }

  /** Punctuation counts only between digits, where it tells CD4/5 from CD45. */
  private static String key(String text) {
    String parted = BETWEEN_DIGITS.matcher(text.toUpperCase(Locale.ROOT)).replaceAll("#");
    return PUNCTUATION.matcher(parted).replaceAll("");
  }

  private static Map<String, Term> read() {
    Map<String, Term> terms = new HashMap<>();
    for (List<String> row : NameTable.rows("words.txt")) {
      Sense sense = Sense.valueOf(row.get(0).toUpperCase(Locale.ROOT).replace('-', '_'));
      for (String word : row.get(1).split(", ", -1)) {
        terms.put(
            key(word), new Term(sense, sense == Sense.VIABILITY ? Markers.VIABILITY : word, ""));
      }
    }
    for (List<String> row : NameTable.rows("markers.txt")) {
      for (String spelling : (row.get(0) + ", " + row.get(1)).split(", ", -1)) {
        terms.put(key(spelling), new Term(Sense.MARKER, row.get(0), row.get(2)));
      }
    }
    terms.remove("");
    return terms;
  }
}
