package org.residua.engine.compute.simd;

import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;

/** The whole vectors of {@link Sums#squaredLengths}. */
final class VectorLengths {
  private VectorLengths() {}

  /** Gives the number of rows that it filled. */
  static int fill(float[] terms, float[][] columns, int axes, float[] lengths) {
    int whole = lengths.length - lengths.length % (2 * WIDTH);
    for (int row = 0; row < whole; row += 2 * WIDTH) {
      twoVectors(terms, columns, axes, row, lengths);
    }
    return whole;
  }

  private static void twoVectors(float[] terms, float[][] columns, int axes, int row, float[] out) {
    FloatVector first = FloatVector.zero(FLOATS);
    FloatVector second = first;
    int term = 0;
    for (int axis = 0; axis < axes; axis++) {
      FloatVector along = FloatVector.broadcast(FLOATS, terms[term++]);
      FloatVector beside = along;
      for (int other = 0; other <= axis; other++) {
        FloatVector factor = FloatVector.broadcast(FLOATS, terms[term++]);
        along = FloatVector.fromArray(FLOATS, columns[other], row).mul(factor).add(along);
        beside = FloatVector.fromArray(FLOATS, columns[other], row + WIDTH).mul(factor).add(beside);
      }
      first = along.mul(along).add(first);
      second = beside.mul(beside).add(second);
    }
    first.intoArray(out, row);
    second.intoArray(out, row + WIDTH);
  }
}
