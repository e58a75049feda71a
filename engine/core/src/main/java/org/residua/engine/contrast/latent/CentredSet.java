package org.residua.engine.contrast.latent;

import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Moments;

/**
 * A target or background, already centred and scaled.
 *
 * @param columns by column and row, with NaN where a value is missing
 * @param filled the same, with each missing value at its column's mean; the same array if none is
 * @param counts how often each row counts
 * @param moments of the filled rows, by their counts
 */
public record CentredSet(float[][] columns, float[][] filled, float[] counts, Moments moments) {
  @SuppressWarnings("ReferenceEquality") // A column without gaps is its own filled one.
  public boolean isComplete() {
    for (int column = 0; column < columns.length; column++) {
      if (columns[column] != filled[column]) {
        return false;
      }
    }
    return true;
  }

  /** The mean outer product of the rows about zero, which is where they were centred. */
  public double[][] scatter() {
    return moments.about(new double[columns.length]);
  }

  SecondMoments summary() {
    return new SecondMoments(moments.weight(), new SimpleMatrix(scatter()));
  }
}
