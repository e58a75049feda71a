package org.residua.engine.model;

/**
 * Cells that make up a fixed part of every batch. They are drawn with replacement.
 *
 * @param columns one for each input
 * @param anchor their class, or {@link #UNANCHORED}
 * @param jitter for each input, the standard deviation of the noise added to a drawn cell
 */
public record Stratum(float[][] columns, int anchor, int perBatch, float[] jitter) {
  public static final int UNANCHORED = -1;

  public Stratum {
    if (columns.length == 0 || jitter.length != columns.length) {
      throw new IllegalArgumentException("A stratum needs a column and a jitter for each input");
    }
    if (perBatch < 0 || (perBatch > 0 && columns[0].length == 0)) {
      throw new IllegalArgumentException(
          "Cannot draw " + perBatch + " cells from " + columns[0].length);
    }
  }

  /** Cells with no anchor and no jitter. */
  public static Stratum plain(float[][] columns, int perBatch) {
    return new Stratum(columns, UNANCHORED, perBatch, new float[columns.length]);
  }

  public int cells() {
    return columns[0].length;
  }
}
