package org.residua.engine.tree;

import java.util.Locale;

/**
 * One marker of a population.
 *
 * @param shift its median less that of normal B cells, in model units (about 2.3 a decade)
 */
public record Expression(String marker, Level level, double shift) {
  /** A marker's level in a word. Stored records hold these names. */
  public enum Level {
    NEGATIVE,
    DIM,
    POSITIVE,
    BRIGHT
  }

  /** As in "CD20 dim". */
  public String words() {
    return marker + " " + level.name().toLowerCase(Locale.ROOT);
  }

  /** Whether it differs from normal B cells by more than staining does. */
  public boolean setsApart() {
    return Math.abs(shift) > 0.7;
  }
}
