package org.residua.engine.compute.simd;

import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;

/** Sums over whole columns, with the same bits at any vector width. */
public final class Sums {
  /** Room for two of the widest vectors. */
  private static final int LANES = 32;

  private Sums() {}

  public static float of(float[] values) {
    return Lanes.sum(values, 0, values.length, new float[LANES]);
  }

  public static float dot(float[] left, float[] right) {
    return Lanes.dot(left, 0, right, 0, 0, left.length, new float[LANES]);
  }

  /**
   * For each row x of some columns, the squared length of Lx + b.
   *
   * @param terms for each row of the lower triangular L in turn: its entry of b, then its own
   */
  public static float[] squaredLengths(float[] terms, float[][] columns, int axes) {
    float[] lengths = new float[columns[0].length];
    int whole = lengths.length - lengths.length % (2 * WIDTH);
    for (int row = 0; row < whole; row += 2 * WIDTH) {
      twoVectors(terms, columns, axes, row, lengths);
    }
    for (int row = whole; row < lengths.length; row++) {
      lengths[row] = one(terms, columns, axes, row);
    }
    return lengths;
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

  private static float one(float[] terms, float[][] columns, int axes, int row) {
    float length = 0;
    int term = 0;
    for (int axis = 0; axis < axes; axis++) {
      float along = terms[term++];
      for (int other = 0; other <= axis; other++) {
        along += columns[other][row] * terms[term++];
      }
      length += along * along;
    }
    return length;
  }
}
