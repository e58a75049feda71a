package org.residua.fcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * One dataset's HEADER and TEXT.
 *
 * @param bytes the file from this dataset's first byte on, which is what its offsets count from
 */
record FcsDataset(
    MemorySegment bytes, String version, Span textSpan, Span headerData, FcsText text) {
  static final int HEADER_BYTES = 58;
  private static final int LONGEST_TEXT = 24 << 20;

  /** A segment's first and last byte. */
  record Span(long first, long last) {
    long length() {
      return last - first + 1;
    }

    @Override
    public String toString() {
      return first + "-" + last;
    }
  }

  static FcsDataset at(InputFile input, MemorySegment file, long offset) {
    if (file.byteSize() - offset < HEADER_BYTES) {
      throw input.refuse("truncated: the file ends before its FCS header does");
    }
    MemorySegment bytes = file.asSlice(offset);
    String header = new String(copy(bytes, new Span(0, HEADER_BYTES - 1)), ISO_8859_1);
    Span textSpan = span(header, 10);
    if (!header.startsWith("FCS") || textSpan.first() < 26 || textSpan.length() < 2) {
      throw input.refuse("damaged: the FCS header does not say where the keywords are");
    }
    // Some writers count the end of a segment one byte too far.
    if (textSpan.last() > bytes.byteSize()) {
      throw input.refuse(
          "truncated: the keywords end at byte %s, but the file has %s"
              .formatted(offset + textSpan.last(), file.byteSize()));
    }
    if (textSpan.length() > LONGEST_TEXT) {
      throw input.refuse("too large: the keywords take more than 24 MB");
    }
    byte[] primary = copy(bytes, textSpan);
    char delimiter = (char) Byte.toUnsignedInt(primary[0]);
    FcsText text = FcsText.parse(primary, delimiter);
    Span extra = new Span(offset(text.get("$BEGINSTEXT")), offset(text.get("$ENDSTEXT")));
    if (extra.first() >= HEADER_BYTES
        && extra.first() != textSpan.first()
        && extra.length() > 1
        && extra.length() <= LONGEST_TEXT
        && extra.last() <= bytes.byteSize()) {
      text.supplement(FcsText.parse(copy(bytes, extra), delimiter));
    }
    return new FcsDataset(bytes, header.substring(3, 6), textSpan, span(header, 26), text);
  }

  /** How far on the next dataset starts, or 0. */
  long next() {
    return offset(text.get("$NEXTDATA"));
  }

  /** A blank or garbled offset counts as none, since the other place may still have it. */
  static long offset(String digits) {
    // R writes 100000 as 1e+05.
    double value = digits.isBlank() ? 0 : Numbers.parse(digits.trim()).orElse(0);
    return value > 0 && value < 1e14 && value == Math.rint(value) ? (long) value : 0;
  }

  private static Span span(String header, int at) {
    return new Span(
        offset(header.substring(at, at + 8)), offset(header.substring(at + 8, at + 16)));
  }

  private static byte[] copy(MemorySegment bytes, Span span) {
    long length = Math.min(span.length(), bytes.byteSize() - span.first());
    return bytes.asSlice(span.first(), length).toArray(ValueLayout.JAVA_BYTE);
  }
}
