package org.residua.engine.contrast;

import java.util.Arrays;
import java.util.List;

/**
 * A target and a background with the same columns, by column and row. NaN marks a missing value.
 *
 * @param counts how much each target row counts in a contrastive fit; 1 on average
 * @param oneUnit whether all columns are in one unit, as markers are, in which to give loadings
 */
public record ContrastData(
    List<String> names, float[][] target, float[][] background, float[] counts, boolean oneUnit) {
  /** Each fit holds a few square matrices of this width. */
  public static final int MAX_COLUMNS = 3000;

  /** The fewest rows that have a spread in two directions. */
  public static final int MIN_ROWS = 3;

  public ContrastData {
    names = List.copyOf(names);
    if (names.size() < 2 || names.size() > MAX_COLUMNS) {
      throw new IllegalArgumentException(
          "A contrast needs 2 to " + MAX_COLUMNS + " numeric columns, not " + names.size());
    }
    check("target", target, names.size());
    check("background", background, names.size());
    if (counts.length != target[0].length) {
      throw new IllegalArgumentException("There must be one count per target row");
    }
  }

  /** Every row counts once. */
  public ContrastData(List<String> names, float[][] target, float[][] background) {
    this(names, target, background, ones(target.length == 0 ? 0 : target[0].length), false);
  }

  /** With each value that lies very far from the rest of its column, in its own set, missing. */
  ContrastData withoutGross() {
    return new ContrastData(names, withoutGross(target), withoutGross(background), counts, oneUnit);
  }

  private static float[][] withoutGross(float[][] columns) {
    return Arrays.stream(columns).parallel().map(ColumnScale::withoutGross).toArray(float[][]::new);
  }

  public static float[] ones(int rows) {
    float[] ones = new float[rows];
    Arrays.fill(ones, 1);
    return ones;
  }

  private static void check(String set, float[][] columns, int width) {
    if (columns.length != width
        || Arrays.stream(columns).anyMatch(c -> c.length != columns[0].length)) {
      throw new IllegalArgumentException("The " + set + " must have one full column per name");
    }
    if (columns[0].length < MIN_ROWS) {
      throw new IllegalArgumentException(
          "The " + set + " has " + columns[0].length + " rows, and a contrast needs " + MIN_ROWS);
    }
  }
}
