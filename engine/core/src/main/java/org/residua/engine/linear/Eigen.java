package org.residua.engine.linear;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The eigenvalues of a symmetric matrix, largest first, and their unit vectors.
 *
 * @param vectors one per value, each with its largest entry positive, so that plots never flip
 */
public record Eigen(double[] values, double[][] vectors) {
  public static Eigen of(double[][] symmetric) {
    int size = symmetric.length;
    EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(size, true, true);
    DMatrixRMaj matrix = new DMatrixRMaj(symmetric);
    // The solver stalls on entries whose squares underflow, and they cannot change the answer.
    double negligible = 1e-30 * CommonOps_DDRM.elementMaxAbs(matrix);
    CommonOps_DDRM.apply(matrix, value -> Math.abs(value) < negligible ? 0 : value);
    if (!solver.decompose(matrix)) {
      throw new ArithmeticException("The covariance has no eigenvectors: a value is not finite");
    }
    int[] order =
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -solver.getEigenvalue(i).real))
            .mapToInt(i -> i)
            .toArray();
    Eigen eigen = new Eigen(new double[size], new double[size][]);
    for (int k = 0; k < size; k++) {
      eigen.values[k] = solver.getEigenvalue(order[k]).real;
      eigen.vectors[k] = oriented(solver.getEigenVector(order[k]).data);
    }
    return eigen;
  }

  /** The largest values alone, at most one per column: much quicker on a wide matrix. */
  public static Eigen leading(double[][] symmetric, int count) {
    return Lanczos.leading(symmetric, Math.min(count, symmetric.length));
  }

  Eigen first(int count) {
    return new Eigen(Arrays.copyOf(values, count), Arrays.copyOf(vectors, count));
  }

  static double[] oriented(double[] vector) {
    double sign = sign(vector);
    return Arrays.stream(vector).map(value -> sign * value).toArray();
  }

  /** The factor, 1 or -1, that makes the vector's largest entry positive. */
  public static double sign(double[] vector) {
    double largest = 0;
    for (double value : vector) {
      if (Math.abs(value) > Math.abs(largest)) {
        largest = value;
      }
    }
    return largest < 0 ? -1 : 1;
  }
}
