package org.residua.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.residua.app.plot.Surface;
import org.residua.app.plot.Surface.Lettering;
import org.residua.app.plot.Surface.Pen;

/** The lettering and lines of every document. All of it reads in greyscale. */
public final class Style {
  static final int INK = 0xFF141A24;
  static final int MUTED = 0xFF4F5A6B;
  static final int SHADE = 0xFFF0F3F7;
  static final int PAPER = 0xFFFFFFFF;

  public static final Lettering TITLE = new Lettering(22, true, INK);
  public static final Lettering HEADING = new Lettering(14, true, INK);
  public static final Lettering BODY = new Lettering(12.5, false, INK);
  public static final Lettering STRONG = new Lettering(12.5, true, INK);
  public static final Lettering NOTE = new Lettering(10.5, false, MUTED);

  static final Pen HAIRLINE = new Pen(0xFFC3CAD4, 0.6);
  static final Pen RULE = new Pen(INK, 1.2);

  private static final Pattern LETTERS = Pattern.compile("\\b{g}");
  private static final Pattern HYPHENS = Pattern.compile("(?<=\\p{Pd})");

  private Style() {}

  /** From one baseline to the next. */
  static double leading(Lettering type) {
    return 1.38 * type.size();
  }

  /** The text as lines no wider than the room. A word wider than a whole line is broken. */
  static List<String> wrap(Surface page, String text, Lettering type, double room) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      String line = "";
      for (String word : paragraph.split(" ", -1)) {
        String longer = line.isEmpty() ? word : line + " " + word;
        if (page.width(longer, type) <= room) {
          line = longer;
          continue;
        }
        if (!line.isEmpty()) {
          lines.add(line);
        }
        line = "";
        for (String piece : pieces(page, word, type, room)) {
          if (!line.isEmpty() && page.width(line + piece, type) > room) {
            lines.add(line);
            line = "";
          }
          line += piece;
        }
      }
      lines.add(line);
    }
    return lines;
  }

  /** A word breaks after its hyphens, and between letters only where that is not enough. */
  private static List<String> pieces(Surface page, String word, Lettering type, double room) {
    return HYPHENS
        .splitAsStream(word)
        .flatMap(
            part -> page.width(part, type) <= room ? Stream.of(part) : LETTERS.splitAsStream(part))
        .toList();
  }
}
