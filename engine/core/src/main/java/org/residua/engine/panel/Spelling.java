package org.residua.engine.panel;

import java.util.regex.Pattern;

/** A canonical name, and the ways in which labs write it. */
record Spelling(String name, Pattern pattern) {
  /**
   * From a pattern in which a space is any punctuation, or none.
   *
   * @param before what the pattern starts with
   * @param after what the pattern ends with
   */
  static Spelling of(String name, String before, String pattern, String after) {
    return new Spelling(
        name, Pattern.compile(before + "(?:" + pattern.replace(" ", "[-_./ ]?") + ")" + after));
  }
}
