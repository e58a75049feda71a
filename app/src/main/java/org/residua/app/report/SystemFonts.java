package org.residua.app.report;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.text.AttributedString;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** This PC's fonts, for the scripts that the product's own lack. The JDK shapes and orders them. */
public final class SystemFonts {
  /** Text is shaped at this size and then scaled, so that no hinting distorts it. */
  static final float SIZE = 100;

  private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
  private static final Map<Integer, Optional<Font>> FOUND = new ConcurrentHashMap<>();

  private SystemFonts() {}

  /** The characters that a report would print as codes, such as "U+738B", on this PC. */
  public static List<String> lacking(String text) {
    return text.codePoints()
        .distinct()
        .filter(each -> !PdfFont.covers(each) && !Character.isISOControl(each) && !shows(each))
        .mapToObj(SystemFonts::code)
        .toList();
  }

  static String code(int character) {
    return String.format(Locale.ROOT, "U+%04X", character);
  }

  static boolean shows(int character) {
    return Character.getType(character) == Character.FORMAT || fontOf(character).isPresent();
  }

  /** Joins, reorders and places the letters of text whose every character {@link #shows}. */
  static TextLayout shaped(String text, boolean bold) {
    AttributedString styled = new AttributedString(text);
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int character = text.codePointAt(at);
      // Letters join only within one font, so it changes no sooner than it must.
      if (Character.getType(character) != Character.FORMAT && !draws(font, character)) {
        font = fontOf(character).orElse(font);
      }
      styled.addAttribute(
          TextAttribute.FONT,
          font.deriveFont(bold ? Font.BOLD : Font.PLAIN, SIZE),
          at,
          at + Character.charCount(character));
    }
    return new TextLayout(styled.getIterator(), UNHINTED);
  }

  private static Optional<Font> fontOf(int character) {
    return FOUND.computeIfAbsent(character, SystemFonts::search);
  }

  private static Optional<Font> search(int character) {
    try {
      return Optional.of(new Font(Font.SANS_SERIF, Font.PLAIN, 1))
          .filter(usual -> draws(usual, character))
          .or(
              () ->
                  Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                      .filter(font -> draws(font, character))
                      .findFirst());
    } catch (InternalError | LinkageError | RuntimeException _) {
      // The JDK fails so on a server that has no fonts at all.
      return Optional.empty();
    }
  }

  /** A font of coloured pictures has the character but no outline of it. */
  private static boolean draws(Font font, int character) {
    return font.canDisplay(character)
        && (Character.isSpaceChar(character)
            || !font.deriveFont(SIZE)
                .createGlyphVector(UNHINTED, Character.toString(character))
                .getOutline()
                .getBounds2D()
                .isEmpty());
  }
}
