package org.residua.engine.linear;

import org.residua.engine.work.Chunks;

/**
 * A linear map from rows to coordinates: each is one axis times the row's distance from the origin.
 *
 * @param axes {@code axes[coordinate][column]}
 */
public record Projection(double[] origin, double[][] axes) {
  /** The coordinates of {@code columns[column][row]}, as {@code [coordinate][row]}. */
  public float[][] apply(float[][] columns) {
    int rows = columns[0].length;
    float[][] coordinates = new float[axes.length][rows];
    Chunks.forEach(
        rows,
        (from, to) -> {
          for (int k = 0; k < axes.length; k++) {
            for (int column = 0; column < origin.length; column++) {
              float centre = (float) origin[column];
              add(columns[column], centre, (float) axes[k][column], coordinates[k], from, to);
            }
          }
        });
    return coordinates;
  }

  private static void add(
      float[] values, float centre, float factor, float[] sums, int from, int to) {
    for (int row = from; row < to; row++) {
      sums[row] += factor * (values[row] - centre);
    }
  }
}
