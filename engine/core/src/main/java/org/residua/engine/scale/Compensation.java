package org.residua.engine.scale;

import java.util.List;
import org.residua.engine.work.Chunks;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;

/** Takes each dye's spillover out of the other detectors. */
public final class Compensation {
  /** Few enough that every detector's rows stay in the cache while each output is summed. */
  private static final int ROWS = 4_096;

  private Compensation() {}

  /**
   * The table with its matrix applied and marked so, which makes a second call harmless. A table
   * with nothing to apply comes back as it is.
   */
  public static EventTable apply(EventTable table) {
    if (table.spilloverStatus() != SpilloverStatus.OK) {
      return table;
    }
    Spillover spillover = table.spillover().orElseThrow();
    List<Integer> channels = spillover.channels();
    double[][] inverse = spillover.inverse();
    float[][] measured = channels.stream().map(table::column).toArray(float[][]::new);
    float[][] unmixed =
        channels.parallelStream().map(_ -> new float[table.events()]).toArray(float[][]::new);
    Chunks.forEach(table.events(), ROWS, (from, to) -> unmix(measured, inverse, unmixed, from, to));
    EventTable.Builder compensated =
        table.toBuilder().noSpillover(SpilloverStatus.ALREADY_APPLIED).modified();
    for (int i = 0; i < unmixed.length; i++) {
      compensated.column(channels.get(i), unmixed[i]);
    }
    return compensated.build();
  }

  private static void unmix(
      float[][] measured, double[][] inverse, float[][] out, int from, int to) {
    for (int dye = 0; dye < out.length; dye++) {
      for (int detector = 0; detector < measured.length; detector++) {
        if (inverse[detector][dye] != 0) {
          addScaled(measured[detector], (float) inverse[detector][dye], out[dye], from, to);
        }
      }
    }
  }

  private static void addScaled(float[] values, float weight, float[] sums, int from, int to) {
    for (int i = from; i < to; i++) {
      sums[i] += weight * values[i];
    }
  }
}
