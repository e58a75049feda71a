package org.residua.fcs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.residua.fcs.FcsDataset.Span;
import org.residua.fcs.FileWarning.Kind;

/** Where a dataset's events are, settled between the HEADER, the keywords and the file's size. */
record FcsDataSegment(long first, int events) {
  /** What FlowJo writes in the HEADER for an offset that does not fit. */
  private static final long NINES = 99_999_999;

  static FcsDataSegment locate(
      InputFile input,
      FcsDataset dataset,
      List<FcsParameter> parameters,
      Consumer<FileWarning> warn) {
    int width = parameters.stream().mapToInt(FcsParameter::bytes).sum();
    List<Span> claims = claims(dataset);
    if (claims.isEmpty()) {
      throw input.refuse(
          "0".equals(dataset.text().get("$TOT"))
              ? "holds no events"
              : "damaged: neither the header nor the keywords say where the events are");
    }
    long events = events(input, dataset, claims.getFirst(), width);
    long needed = events * width;
    Span span = choose(input, dataset, claims, events, width);
    SizeLimits.check(input.path(), events, parameters.size());

    long spare = span.length() - needed;
    if (claims.stream().anyMatch(c -> c.first() != span.first() || apart(c.last(), span.last()))) {
      String message =
          "The file gives more than one place for its events; bytes " + span + " were read.";
      warn.accept(new FileWarning(Kind.OFFSETS_DISAGREE, message));
    }
    if (Math.abs(spare) == 1) {
      warn.accept(
          new FileWarning(
              Kind.DATA_END_OFF_BY_ONE, "The end of the events is given one byte off."));
    } else if (spare != 0) {
      String message =
          "The end of the events is given wrongly; the stated " + events + " events were read.";
      warn.accept(new FileWarning(Kind.DATA_LENGTH_REPAIRED, message));
    }
    if (parameters.stream().anyMatch(parameter -> parameter.bits() % Byte.SIZE != 0)) {
      if (Math.abs(spare) > 1) {
        throw input.refuse("holds values packed across bytes, which is not supported");
      }
      warn.accept(
          new FileWarning(Kind.BIT_WIDTH_ROUNDED, "Bit widths were rounded up to whole bytes."));
    }
    return new FcsDataSegment(span.first(), (int) events);
  }

  /** The HEADER's range first, then each that the keywords give. */
  private static List<Span> claims(FcsDataset dataset) {
    List<Span> claims = new ArrayList<>();
    List<String> firsts = dataset.text().all("$BEGINDATA");
    List<String> lasts = dataset.text().all("$ENDDATA");
    for (int i = 0; i < Math.min(firsts.size(), lasts.size()); i++) {
      claims.add(new Span(FcsDataset.offset(firsts.get(i)), FcsDataset.offset(lasts.get(i))));
    }
    claims.removeIf(claim -> claim.first() == 0);
    Span header = dataset.headerData();
    if (header.first() > 0
        && (claims.isEmpty() || !(header.last() == 0 || header.last() == NINES))) {
      claims.addFirst(header);
    }
    return claims;
  }

  private static long events(InputFile input, FcsDataset dataset, Span claim, int width) {
    String total = dataset.text().get("$TOT");
    if (FcsDataset.offset(total) == 0 && !total.matches("0*")) {
      throw input.refuse("damaged: $TOT is " + BadFileException.quote(total));
    }
    long held = Math.max(0, claim.length()) / width;
    // FCS 2.0 may leave the count out.
    long events = total.isEmpty() ? held : FcsDataset.offset(total);
    if (events == 0) {
      throw input.refuse(held > 1 ? contradiction(0, held) : "holds no events");
    }
    return events;
  }

  private static Span choose(
      InputFile input, FcsDataset dataset, List<Span> claims, long events, int width) {
    long needed = events * width;
    long size = dataset.bytes().byteSize();
    Span text = dataset.textSpan();
    List<Span> clear =
        claims.stream()
            .filter(c -> c.first() >= FcsDataset.HEADER_BYTES)
            .filter(c -> c.first() >= text.last() || c.first() + needed <= text.first())
            .toList();
    List<Span> fitting = clear.stream().filter(c -> c.first() + needed <= size).toList();
    for (Span claim : fitting) {
      if (!apart(claim.length(), needed)) {
        return claim;
      }
    }
    for (Span claim : fitting) {
      boolean padded = claim.length() > needed && claim.length() < needed + width;
      boolean endless = claim.last() <= claim.first() || claim.last() == NINES;
      if (padded || endless) {
        return claim;
      }
    }
    Span claim = clear.isEmpty() ? claims.getFirst() : clear.getFirst();
    if (claim.first() + needed > size) {
      throw input.refuse(
          "truncated: %s events need %s bytes from offset %s, but the file has %s bytes (%s events)"
              .formatted(
                  events, needed, claim.first(), size, Math.max(0, size - claim.first()) / width));
    }
    throw input.refuse(
        apart(claim.length(), needed)
            ? contradiction(events, Math.max(0, claim.length()) / width)
            : "damaged: the events are said to lie inside the keywords");
  }

  private static boolean apart(long one, long other) {
    return Math.abs(one - other) > 1;
  }

  private static String contradiction(long stated, long held) {
    return "damaged: $TOT says %s events, but the data segment holds %s".formatted(stated, held);
  }
}
