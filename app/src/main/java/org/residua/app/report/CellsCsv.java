package org.residua.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.residua.engine.result.Analysis;

/** Each event's call, in file order. Written by hand, as it has millions of rows and no text. */
public final class CellsCsv {
  private static final byte[] HEADER =
      "event,leukocyte,probability,cll,unexplained\n".getBytes(StandardCharsets.US_ASCII);
  private static final int PLACES = 10_000;

  private CellsCsv() {}

  public static void write(Analysis analysis, OutputStream out) throws IOException {
    float[] probability = analysis.screening().probability();
    BitSet unexplained = analysis.unexplained();
    out.write(HEADER);
    StringBuilder rows = new StringBuilder();
    for (int event = 0; event < probability.length; event++) {
      rows.append(event).append(analysis.leukocytes().get(event) ? ",1," : ",0,");
      int scaled = Math.round(probability[event] * PLACES);
      rows.append(scaled / PLACES);
      if (scaled % PLACES != 0) {
        // The leading 1 keeps the zeros after the point, and then gives way to the point.
        int point = rows.length();
        rows.append(PLACES + scaled % PLACES).setCharAt(point, '.');
      }
      rows.append(analysis.cll().get(event) ? ",1" : ",0");
      rows.append(unexplained.get(event) ? ",1\n" : ",0\n");
      if (rows.length() > 1 << 16 || event == probability.length - 1) {
        out.write(rows.toString().getBytes(StandardCharsets.US_ASCII));
        rows.setLength(0);
      }
    }
  }
}
