package org.residua.engine.gate;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;

/** Small matrices as lists, which records can compare and JSON can hold. */
final class Grids {
  private Grids() {}

  static List<List<Double>> copy(List<List<Double>> rows) {
    return rows.stream().map(Grids::finite).toList();
  }

  static List<Double> finite(List<Double> numbers) {
    if (!numbers.stream().allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("a coordinate or coefficient is not a finite number");
    }
    return List.copyOf(numbers);
  }

  static List<Double> list(double... numbers) {
    return Arrays.stream(numbers).boxed().toList();
  }

  static List<List<Double>> lists(double[][] rows) {
    return Arrays.stream(rows).map(Grids::list).toList();
  }

  static double[] array(List<Double> numbers) {
    return numbers.stream().mapToDouble(Double::doubleValue).toArray();
  }

  static double[][] arrays(List<List<Double>> rows) {
    return rows.stream().map(Grids::array).toArray(double[][]::new);
  }

  /** The inverse, or for an oblong matrix of full rank the pseudo-inverse. */
  static double[][] inverse(double[][] rows) {
    DMatrixRMaj matrix = new DMatrixRMaj(rows);
    DMatrixRMaj inverse = new DMatrixRMaj(matrix.numCols, matrix.numRows);
    boolean sound;
    if (matrix.numRows == matrix.numCols) {
      sound = CommonOps_DDRM.invert(matrix, inverse);
    } else {
      CommonOps_DDRM.pinv(matrix, inverse);
      sound = MatrixFeatures_DDRM.rank(matrix) == Math.min(matrix.numRows, matrix.numCols);
    }
    if (!sound || MatrixFeatures_DDRM.hasUncountable(inverse)) {
      throw new IllegalArgumentException("the matrix cannot be inverted");
    }
    return inverse.get2DData();
  }
}
