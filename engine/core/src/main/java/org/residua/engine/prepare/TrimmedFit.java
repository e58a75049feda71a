package org.residua.engine.prepare;

import java.util.List;
import java.util.Optional;
import org.ejml.data.SingularMatrixException;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Columns;

/**
 * One channel as a sum of others, by least squares over the cells that fit.
 *
 * @param slopes one for each of the others
 * @param errors their standard errors
 * @param residuals what is left of each cell's value
 */
record TrimmedFit(double[] slopes, double[] errors, float[] residuals) {
  /** Cells this many standard deviations from the fit are another population. */
  private static final double OUTLYING = 3;

  /** Empty if the others do not vary apart. */
  static Optional<TrimmedFit> of(float[] values, List<float[]> others) {
    try {
      TrimmedFit fit = over(Columns.all(values.length), values, others);
      float[] left = fit.residuals;
      double centre = Columns.median(left);
      double most = OUTLYING * Columns.spread(left);
      int[] rows =
          Columns.filter(Columns.all(left.length), i -> Math.abs(left[i] - centre) <= most);
      return Optional.of(over(rows, values, others));
    } catch (SingularMatrixException _) {
      return Optional.empty();
    }
  }

  private static TrimmedFit over(int[] rows, float[] values, List<float[]> others) {
    int size = others.size();
    double[][] moments = new double[size + 1][size + 1];
    double[] products = new double[size + 1];
    double[] cell = new double[size + 1];
    cell[size] = 1;
    for (int row : rows) {
      for (int i = 0; i < size; i++) {
        cell[i] = others.get(i)[row];
      }
      for (int i = 0; i <= size; i++) {
        products[i] += cell[i] * values[row];
        for (int j = 0; j <= size; j++) {
          moments[i][j] += cell[i] * cell[j];
        }
      }
    }
    SimpleMatrix inverse = new SimpleMatrix(moments).invert();
    SimpleMatrix solved = inverse.mult(new SimpleMatrix(products));
    float[] residuals = new float[values.length];
    for (int i = 0; i <= size; i++) {
      float slope = (float) solved.get(i);
      float[] other = i < size ? others.get(i) : values;
      for (int row = 0; row < values.length; row++) {
        residuals[row] += i < size ? -slope * other[row] : other[row] - slope;
      }
    }
    double squares = 0;
    for (int row : rows) {
      squares += (double) residuals[row] * residuals[row];
    }
    double[] slopes = new double[size];
    double[] errors = new double[size];
    for (int i = 0; i < size; i++) {
      slopes[i] = solved.get(i);
      errors[i] = Math.sqrt(squares / rows.length * inverse.get(i, i));
    }
    return new TrimmedFit(slopes, errors, residuals);
  }
}
