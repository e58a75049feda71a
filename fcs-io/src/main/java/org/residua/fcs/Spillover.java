package org.residua.fcs;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.NormOps_DDRM;

/**
 * How much of each dye is seen by each detector.
 *
 * @param channels positions in the table, in the matrix's order
 * @param matrix a row per source and a column per detector, as fractions
 */
public record Spillover(List<Integer> channels, double[][] matrix) {
  /** Past this condition number, unmixing leaves nothing of a float's seven digits. */
  private static final double WORST_CONDITION = 1e7;

  public Spillover {
    channels = List.copyOf(channels);
    int size = channels.size();
    if (size == 0
        || Set.copyOf(channels).size() != size
        || matrix.length != size
        || Arrays.stream(matrix).anyMatch(row -> row.length != size)) {
      throw new IllegalArgumentException("a matrix needs one row and one column per channel");
    }
  }

  /** A row of measured values times this gives the compensated ones. */
  public double[][] inverse() {
    DMatrixRMaj inverse = new DMatrixRMaj(matrix);
    CommonOps_DDRM.invert(inverse);
    return inverse.get2DData();
  }

  SpilloverStatus status() {
    DMatrixRMaj forward = new DMatrixRMaj(matrix);
    if (MatrixFeatures_DDRM.isIdentity(forward, 0)) {
      return SpilloverStatus.IDENTITY;
    }
    DMatrixRMaj inverse = forward.copy();
    boolean sound =
        CommonOps_DDRM.invert(inverse)
            && !MatrixFeatures_DDRM.hasUncountable(inverse)
            && NormOps_DDRM.inducedP1(forward) * NormOps_DDRM.inducedP1(inverse) < WORST_CONDITION;
    return sound ? SpilloverStatus.OK : SpilloverStatus.SINGULAR;
  }
}
