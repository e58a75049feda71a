package org.residua.app.report;

import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.Typeface;

/** One of the product's fonts, embedded in one document. */
final class PdfFont {
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  /** A stretch of a line: in this font or, if it has a layout, in another script. */
  record Run(String text, @Nullable TextLayout layout) {}

  /** Read only when a caller asks outside any document. */
  private static final class Coverage {
    static final CmapLookup GLYPHS = read();

    private static CmapLookup read() {
      try (TrueTypeFont font = parse(Typeface.REGULAR)) {
        return font.getUnicodeCmapLookup();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final boolean bold;
  private final TrueTypeFont outlines;
  private final CmapLookup glyphs;
  private final PDType0Font embedded;
  private final Map<String, TextLayout> shaped = new HashMap<>();

  PdfFont(PDDocument document, Typeface face) throws IOException {
    bold = face == Typeface.BOLD;
    outlines = parse(face);
    // Ligatures would make "flow" unsearchable in some viewers.
    outlines.setEnableGsub(false);
    glyphs = outlines.getUnicodeCmapLookup();
    embedded = PDType0Font.load(document, outlines, true);
    document.registerTrueTypeFontForClosing(outlines);
  }

  static boolean covers(int character) {
    return character < 0x7F || Coverage.GLYPHS.getGlyphId(character) != 0;
  }

  PDType0Font embedded() {
    return embedded;
  }

  /**
   * A line from left to right. Words of another script stay in one run with the spaces and numbers
   * between them, so that they keep their own direction and pull no neighbour into it.
   */
  List<Run> runs(String text) {
    if (text.chars().allMatch(each -> each >= ' ' && each <= '~')) {
      return List.of(new Run(text, null));
    }
    List<Run> runs = new ArrayList<>();
    StringBuilder foreign = new StringBuilder();
    StringBuilder own = new StringBuilder();
    for (int each : printable(text).codePoints().toArray()) {
      boolean format = Character.getType(each) == Character.FORMAT;
      if (format && (foreign.isEmpty() || !own.isEmpty())) {
        continue;
      }
      if (!format && has(each)) {
        own.appendCodePoint(each);
      } else {
        if (foreign.isEmpty() || own.codePoints().anyMatch(Character::isLetter)) {
          close(runs, foreign, own);
        }
        foreign.append(own).appendCodePoint(each);
        own.setLength(0);
      }
    }
    close(runs, foreign, own);
    return runs;
  }

  double width(String text, double size) {
    return runs(text).stream().mapToDouble(run -> width(run, size)).sum();
  }

  double width(Run run, double size) {
    TextLayout layout = run.layout();
    if (layout != null) {
      return layout.getAdvance() * size / SystemFonts.SIZE;
    }
    try {
      double units = 0;
      for (int each : run.text().codePoints().toArray()) {
        units += outlines.getAdvanceWidth(glyphs.getGlyphId(each));
      }
      return units * size / outlines.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void close(List<Run> runs, StringBuilder foreign, StringBuilder own) {
    if (!foreign.isEmpty()) {
      String text = foreign.toString();
      runs.add(new Run(text, shaped.computeIfAbsent(text, _ -> SystemFonts.shaped(text, bold))));
    }
    if (!own.isEmpty()) {
      runs.add(new Run(own.toString(), null));
    }
    foreign.setLength(0);
    own.setLength(0);
  }

  /** The text with each character that no font has spelt as its code, so that none is lost. */
  private String printable(String text) {
    return BLANKS
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
        .replaceAll(" ")
        .codePoints()
        .mapToObj(
            each ->
                has(each) || SystemFonts.shows(each)
                    ? Character.toString(each)
                    : "[" + SystemFonts.code(each) + "]")
        .collect(Collectors.joining());
  }

  private boolean has(int character) {
    return glyphs.getGlyphId(character) != 0;
  }

  private static TrueTypeFont parse(Typeface face) throws IOException {
    try (InputStream in = face.open()) {
      return new TTFParser().parse(new RandomAccessReadBuffer(in));
    }
  }
}
