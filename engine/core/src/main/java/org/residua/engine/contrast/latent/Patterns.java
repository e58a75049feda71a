package org.residua.engine.contrast.latent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Groups rows by which of their values are missing: a group shares one small factorisation. */
final class Patterns {
  /** Few enough rows for their values to stay in the first-level cache. */
  private static final int ROWS = 512;

  private Patterns() {}

  /** Some rows that lack the same columns. */
  record Block(int[] rows, int[] observed, int[] missing) {}

  static List<Block> of(float[][] columns) {
    int count = columns[0].length;
    BitSet gaps = new BitSet();
    for (float[] column : columns) {
      for (int row = 0; row < count; row++) {
        if (Float.isNaN(column[row])) {
          gaps.set(row);
        }
      }
    }
    Map<BitSet, IntStream.Builder> groups = new LinkedHashMap<>();
    gaps.stream()
        .forEach(
            row ->
                groups.computeIfAbsent(missing(columns, row), _ -> IntStream.builder()).add(row));
    List<Block> blocks = new ArrayList<>();
    gaps.flip(0, count);
    cut(gaps.stream().toArray(), new BitSet(), columns.length, blocks);
    groups.forEach((missing, rows) -> cut(rows.build().toArray(), missing, columns.length, blocks));
    return blocks;
  }

  private static BitSet missing(float[][] columns, int row) {
    BitSet missing = new BitSet(columns.length);
    for (int column = 0; column < columns.length; column++) {
      missing.set(column, Float.isNaN(columns[column][row]));
    }
    return missing;
  }

  private static void cut(int[] rows, BitSet missing, int width, List<Block> blocks) {
    int[] observed = IntStream.range(0, width).filter(column -> !missing.get(column)).toArray();
    int[] absent = missing.stream().toArray();
    for (int from = 0; from < rows.length; from += ROWS) {
      int[] part = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + ROWS));
      blocks.add(new Block(part, observed, absent));
    }
  }
}
