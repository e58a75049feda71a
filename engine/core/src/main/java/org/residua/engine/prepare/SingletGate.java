package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import org.residua.engine.linear.Columns;

/**
 * Drops doublets, whose pulse lasts longer than a single cell's of the same height. Area against
 * height is curved on real instruments, so the limit is set for each band of heights.
 */
final class SingletGate {
  private static final int BANDS = 24;
  static final int LEAST_PER_BAND = 150;

  /** However tight the singlets lie, a pulse this much longer is kept. */
  private static final double LEAST_MARGIN = 0.12;

  private SingletGate() {}

  /** Of the given events, those whose area is not too large for their height. */
  static BitSet byHeight(float[] area, float[] height, BitSet among) {
    return singlets(height, event -> area[event] / Math.max(height[event], 1e-3), among);
  }

  /** The same for a file with width in the place of height. */
  static BitSet byWidth(float[] area, float[] width, BitSet among) {
    float[] height = new float[area.length];
    for (int event = 0; event < height.length; event++) {
      height[event] = area[event] / Math.max(width[event], 1e-3f);
    }
    return byHeight(area, height, among);
  }

  /** The same for a file with no area. */
  static BitSet byHeightAndWidth(float[] height, float[] width, BitSet among) {
    return singlets(height, event -> width[event], among);
  }

  private static BitSet singlets(float[] height, IntToDoubleFunction length, BitSet among) {
    int[] rows = Columns.draw(among, 40_000);
    int bands = Math.clamp(rows.length / LEAST_PER_BAND, 1, BANDS);
    double[] shares = new double[bands + 1];
    Arrays.setAll(shares, band -> (double) band / bands);
    float[] heights = Columns.pick(height, rows);
    double[] edges = Columns.quantiles(heights, shares);
    double[] limits = new double[bands];
    for (int band = 0; band < bands; band++) {
      limits[band] = limit(within(rows, heights, edges[band], edges[band + 1]), length);
    }
    flattenHumps(limits);
    // Most pulses are short enough for any band, and need no search for theirs.
    double shortest = Arrays.stream(limits).min().orElseThrow();
    return Columns.select(
        height.length,
        event -> {
          double own = length.applyAsDouble(event);
          if (own <= shortest) {
            return among.get(event);
          }
          int found = Arrays.binarySearch(edges, 1, bands, height[event]);
          return among.get(event) && own <= limits[found >= 0 ? found - 1 : -found - 2];
        });
  }

  private static int[] within(int[] rows, float[] heights, double low, double high) {
    int[] kept = new int[rows.length];
    int count = 0;
    for (int i = 0; i < rows.length; i++) {
      kept[count] = rows[i];
      count += Math.min(heights[i] - low, high - heights[i]) >= 0 ? 1 : 0;
    }
    return Arrays.copyOf(kept, count);
  }

  /** In a heavily involved tube, the band just above the lymphocytes can be mostly doublets. */
  private static void flattenHumps(double[] limits) {
    double[] own = limits.clone();
    for (int band = 1; band < limits.length - 1; band++) {
      double below = Arrays.stream(own, 0, band).min().orElseThrow();
      double above = Arrays.stream(own, band + 1, own.length).min().orElseThrow();
      limits[band] = Math.min(own[band], 1.08 * Math.max(below, above));
    }
  }

  /** The spread is taken below the median, where there are no doublets. */
  private static double limit(int[] rows, IntToDoubleFunction length) {
    float[] lengths = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      lengths[i] = (float) length.applyAsDouble(rows[i]);
    }
    double[] marks = Columns.quantiles(lengths, 0.1, 0.5);
    double spread = (marks[1] - marks[0]) / 1.28;
    return marks[1] + Math.max(4 * spread, LEAST_MARGIN * marks[1]);
  }
}
