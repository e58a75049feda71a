package org.residua.app.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.residua.app.plot.Typeface;

/** One of the product's fonts, embedded in one document. */
final class PdfFont {
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private final TrueTypeFont outlines;
  private final CmapLookup glyphs;
  private final PDType0Font embedded;

  PdfFont(PDDocument document, Typeface face) throws IOException {
    try (InputStream in = face.open()) {
      outlines = new TTFParser().parse(new RandomAccessReadBuffer(in));
    }
    // Ligatures would make "flow" unsearchable in some viewers.
    outlines.setEnableGsub(false);
    glyphs = outlines.getUnicodeCmapLookup();
    embedded = PDType0Font.load(document, outlines, true);
    document.registerTrueTypeFontForClosing(outlines);
  }

  PDType0Font embedded() {
    return embedded;
  }

  /** The text with each character that the font lacks spelt as its code, so that none is lost. */
  String printable(String text) {
    if (text.chars().allMatch(each -> each >= ' ' && each <= '~')) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    BLANKS
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
        .replaceAll(" ")
        .codePoints()
        .forEach(
            each -> {
              if (glyphs.getGlyphId(each) != 0) {
                shown.appendCodePoint(each);
              } else if (Character.getType(each) != Character.FORMAT) {
                shown.append(String.format(Locale.ROOT, "[U+%04X]", each));
              }
            });
    return shown.toString();
  }

  double width(String text, double size) {
    try {
      double units = 0;
      for (int each : printable(text).codePoints().toArray()) {
        units += outlines.getAdvanceWidth(glyphs.getGlyphId(each));
      }
      return units * size / outlines.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
