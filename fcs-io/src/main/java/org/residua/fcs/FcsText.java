package org.residua.fcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The keywords of a TEXT segment, by upper-case name. */
final class FcsText {
  /** Far above the 20 or so per channel that instruments write; bounds a damaged file's cost. */
  private static final int MOST_TOKENS = 400_000;

  private static final Pattern STANDARD = Pattern.compile("\\$[A-Z][A-Z0-9_]*");

  /** Every value of each keyword, in order: some writers repeat one. */
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  private boolean emptyValues;

  private FcsText(List<String> tokens) {
    for (int i = 0; i + 1 < tokens.size(); i += 2) {
      emptyValues |= tokens.get(i + 1).isEmpty();
      String name = decode(tokens.get(i)).toUpperCase(Locale.ROOT);
      if (!name.isEmpty()) {
        values.computeIfAbsent(name, _ -> new ArrayList<>(1)).add(decode(tokens.get(i + 1)));
      }
    }
  }

  /**
   * Two delimiters in a row are an escaped one by the standard, and an empty value to some
   * instruments. Of the two readings, the one that finds more standard names wins.
   */
  static FcsText parse(byte[] segment, char delimiter) {
    String text = new String(segment, ISO_8859_1);
    int end = text.length();
    while (end > 0 && (text.charAt(end - 1) <= ' ' || text.charAt(end - 1) == delimiter)) {
      end--;
    }
    text = text.substring(end > 0 && text.charAt(0) == delimiter ? 1 : 0, end);
    FcsText escaped = new FcsText(split(text, delimiter, true));
    if (!text.contains("" + delimiter + delimiter)) {
      return escaped;
    }
    FcsText plain = new FcsText(split(text, delimiter, false));
    return plain.standardNames() > escaped.standardNames() ? plain : escaped;
  }

  private static List<String> split(String text, char delimiter, boolean escapes) {
    List<String> tokens = new ArrayList<>();
    StringBuilder token = new StringBuilder();
    int at = 0;
    while (at < text.length() && tokens.size() < MOST_TOKENS) {
      int run = 0;
      while (at + run < text.length() && text.charAt(at + run) == delimiter) {
        run++;
      }
      if (run == 0) {
        token.append(text.charAt(at++));
        continue;
      }
      boolean inValue = tokens.size() % 2 == 1;
      String literal = String.valueOf(delimiter).repeat(escapes ? run / 2 : 0);
      if (escapes && inValue) {
        token.append(literal);
        if (run % 2 == 1) {
          tokens.add(take(token));
        }
      } else if (escapes && run % 2 == 1) {
        tokens.add(take(token));
        token.append(literal);
      } else {
        // Straight after a name, two delimiters enclose an empty value under either reading.
        for (int i = 0; i < Math.min(run, MOST_TOKENS); i++) {
          tokens.add(take(token));
        }
      }
      at += run;
    }
    tokens.add(take(token));
    // A last name with nothing after it is a keyword left blank, unless it is a stray byte.
    if (tokens.size() % 2 == 1 && tokens.getLast().matches("[ -~]{4,}")) {
      tokens.add(" ");
    }
    return tokens;
  }

  private static String take(StringBuilder token) {
    String taken = token.toString();
    token.setLength(0);
    return taken;
  }

  private static String decode(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8).trim();
  }

  private long standardNames() {
    return values.keySet().stream().filter(STANDARD.asMatchPredicate()).count();
  }

  /** Takes in the keywords of a supplemental segment, if it is text, below the primary ones. */
  void supplement(FcsText extra) {
    if (extra.values.keySet().stream().allMatch(name -> name.matches("[ -~]{1,128}"))) {
      extra.values.forEach(values::putIfAbsent);
    }
  }

  /** The first value, or an empty one. */
  String get(String name) {
    return all(name).stream().findFirst().orElse("");
  }

  List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  OptionalDouble number(String name) {
    String value = get(name);
    return value.isEmpty() ? OptionalDouble.empty() : Numbers.parse(value);
  }

  Map<String, String> toMap() {
    Map<String, String> first = new LinkedHashMap<>();
    values.forEach((name, all) -> first.put(name, all.getFirst()));
    return first;
  }

  void reportRepairs(Consumer<FileWarning> warn) {
    if (emptyValues) {
      warn.accept(
          new FileWarning(
              FileWarning.Kind.EMPTY_KEYWORD_VALUES,
              "Some keywords have empty values, which the standard forbids."));
    }
    List<String> repeated =
        values.entrySet().stream()
            .filter(keyword -> keyword.getValue().stream().distinct().count() > 1)
            .map(keyword -> BadFileException.quote(keyword.getKey()))
            .limit(5)
            .toList();
    if (!repeated.isEmpty()) {
      warn.accept(
          new FileWarning(
              FileWarning.Kind.DUPLICATE_KEYWORD,
              "Given twice with different values, of which the first was kept: "
                  + String.join(", ", repeated)
                  + "."));
    }
  }
}
