package org.residua.app.records.identity;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Text as words to compare and search, without case, accents or punctuation. */
public final class PlainWords {
  /** Longer words are indexed, and searched, by their start. */
  private static final int LONGEST_TERM = 16;

  private static final Pattern MARKS = Pattern.compile("[\\p{M}'’]");
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\p{N}+");

  private PlainWords() {}

  /** Runs of letters and runs of digits: "O'Neill A27-001" is oneill, a, 27, 001. */
  public static List<String> of(String text) {
    String plain = MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    // Upper case first, so that ß meets ss; the final sigma is then made an ordinary one.
    String folded = plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('ς', 'σ');
    return WORD.matcher(folded).results().map(MatchResult::group).toList();
  }

  /** What to look up for a typed search, the most telling word first. */
  public static List<String> sought(String text) {
    return of(text).stream()
        .map(word -> word.substring(0, Math.min(word.length(), LONGEST_TERM)))
        .distinct()
        .sorted(Comparator.comparingInt(String::length).reversed())
        .toList();
  }

  /** Every start of every word, and of every number without its leading zeros. */
  public static Set<String> terms(String text) {
    Set<String> terms = new TreeSet<>();
    for (String word : of(text)) {
      for (String form : List.of(word, word.replaceFirst("^0+", ""))) {
        for (int length = 1; length <= Math.min(form.length(), LONGEST_TERM); length++) {
          terms.add(form.substring(0, length));
        }
      }
    }
    return terms;
  }
}
