package org.residua.app.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.SequencedMap;

/** A 0/1 column for each population and a row for each event, in file order. */
public final class MembersCsv {
  private static final int BLOCK = 1 << 16;

  private MembersCsv() {}

  /** The rows are written by hand, as they are millions and hold no text. */
  public static void write(SequencedMap<String, BitSet> populations, int events, OutputStream out)
      throws IOException {
    ByteArrayOutputStream header = new ByteArrayOutputStream();
    Csv.write(header, List.copyOf(populations.keySet()), _ -> {});
    header.writeTo(out);
    int width = 2 * populations.size();
    int rows = Math.max(1, BLOCK / width);
    byte[] blank =
        ("0,".repeat(populations.size() - 1) + "0\n")
            .repeat(rows)
            .getBytes(StandardCharsets.US_ASCII);
    for (int from = 0; from < events; from += rows) {
      int to = Math.min(events, from + rows);
      byte[] block = blank.clone();
      int column = 0;
      for (BitSet members : populations.values()) {
        BitSet part = members.get(from, to);
        for (int row = part.nextSetBit(0); row >= 0; row = part.nextSetBit(row + 1)) {
          block[row * width + column] = '1';
        }
        column += 2;
      }
      out.write(block, 0, (to - from) * width);
    }
  }
}
