package org.residua.fcs;

import java.util.Locale;

/**
 * What a table's numbers are. Only linear ones may be compensated or transformed.
 *
 * @param top the length of a display scale's axes, such as 1024, 4096 or 8192, which a few values
 *     may overshoot; 0 for the other kinds
 */
public record ValueScale(Kind kind, int top) {
  public static final ValueScale LINEAR = new ValueScale(Kind.LINEAR, 0);
  public static final ValueScale TRANSFORMED = new ValueScale(Kind.TRANSFORMED, 0);

  /** The kinds of number that files hold. */
  public enum Kind {
    /** Intensities, proportional to light. */
    LINEAR,
    /** Positions on a plot's axes, already compensated and transformed. */
    DISPLAY,
    /** Fluorescence after an arcsinh or log (about -3 to 10); scatter may still be linear. */
    TRANSFORMED
  }

  public ValueScale {
    if (kind == Kind.DISPLAY ? top < 1 : top != 0) {
      throw new IllegalArgumentException("a display scale, and no other, has a positive top");
    }
  }

  public static ValueScale display(int top) {
    return new ValueScale(Kind.DISPLAY, top);
  }

  /** Reads what {@link #id} wrote. */
  public static ValueScale parse(String id) {
    String word = id.strip().toLowerCase(Locale.ROOT);
    if (word.matches("display-[1-9]\\d{0,7}")) {
      return display(Integer.parseInt(word.substring("display-".length())));
    }
    return switch (word) {
      case "linear" -> LINEAR;
      case "transformed" -> TRANSFORMED;
      default ->
          throw new IllegalArgumentException(
              "expected linear, transformed or display-TOP, such as display-1024");
    };
  }

  public boolean isLinear() {
    return kind == Kind.LINEAR;
  }

  public boolean isDisplay() {
    return kind == Kind.DISPLAY;
  }

  /** One word: linear, transformed or display-4096. */
  public String id() {
    return kind.name().toLowerCase(Locale.ROOT) + (isDisplay() ? "-" + top : "");
  }
}
