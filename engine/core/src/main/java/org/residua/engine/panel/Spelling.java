package org.residua.engine.panel;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A canonical name, and the ways in which labs write it. */
record Spelling(String name, Pattern pattern) {
  /**
   * Reads entries of the form name=pattern, in which a space is any punctuation, or none.
   *
   * @param before what each pattern starts with
   * @param after what each pattern ends with
   */
  static List<Spelling> table(String before, String after, String... entries) {
    return Stream.of(entries)
        .map(entry -> entry.split("=", 2))
        .map(
            parts ->
                new Spelling(
                    parts[0],
                    Pattern.compile(
                        before + "(?:" + parts[1].replace(" ", "[-_./ ]?") + ")" + after)))
        .toList();
  }
}
