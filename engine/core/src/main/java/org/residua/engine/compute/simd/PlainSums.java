package org.residua.engine.compute.simd;

import static org.residua.engine.compute.Matrix.GROUP;

import java.util.Arrays;

/** The sums of {@link Sums} without vectors, in the same order and so with the same bits. */
final class PlainSums {
  private PlainSums() {}

  static float of(float[] values) {
    float[] ones = new float[values.length];
    Arrays.fill(ones, 1);
    return dot(values, ones);
  }

  static float dot(float[] left, float[] right) {
    float[] lanes = new float[GROUP];
    int whole = left.length - left.length % GROUP;
    for (int i = 0; i < whole; i++) {
      lanes[i % GROUP] += left[i] * right[i];
    }
    float total = fold(lanes);
    for (int i = whole; i < left.length; i++) {
      total += left[i] * right[i];
    }
    return total;
  }

  static float fold(float[] s) {
    return (((s[0] + s[1]) + (s[2] + s[3])) + ((s[4] + s[5]) + (s[6] + s[7])))
        + (((s[8] + s[9]) + (s[10] + s[11])) + ((s[12] + s[13]) + (s[14] + s[15])));
  }

  static float squaredLength(float[] terms, float[][] columns, int axes, int row) {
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
