package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;

/**
 * Transposes a square of whole vectors. Interleaving the first half of its rows with the second,
 * once for each bit of the width, moves every value to its mirror place.
 */
final class Transposition {
  private static final int HALF = WIDTH / 2;
  private static final int SQUARE = WIDTH * WIDTH;

  /** The lanes that interleave the low halves of two vectors, then those for the high halves. */
  private static final float[] LANES = new float[2 * WIDTH];

  static {
    for (int i = 0; i < LANES.length; i++) {
      LANES[i] = (i >> 1) + (i & 1) * WIDTH;
    }
  }

  private Transposition() {}

  /**
   * Writes the square at {@code from} to {@code to}, using two squares of {@code out} at {@code
   * spare}. Rows after the {@code last} one repeat it.
   */
  static void square(
      float[] in, int from, int inStride, int last, float[] out, int to, int outStride, int spare) {
    interleave(in, from, inStride, last, out, spare, WIDTH);
    int at = spare;
    for (int done = 4; done < WIDTH; done *= 2) {
      int next = at == spare ? spare + SQUARE : spare;
      interleave(out, at, WIDTH, WIDTH, out, next, WIDTH);
      at = next;
    }
    interleave(out, at, WIDTH, WIDTH, out, to, outStride);
  }

  private static void interleave(
      float[] in, int from, int inStride, int last, float[] out, int to, int outStride) {
    FloatVector low = fromArray(FLOATS, LANES, 0);
    FloatVector high = fromArray(FLOATS, LANES, WIDTH);
    for (int row = 0; row < HALF; row++) {
      FloatVector one = fromArray(FLOATS, in, from + Math.min(row, last) * inStride);
      FloatVector other = fromArray(FLOATS, in, from + Math.min(row + HALF, last) * inStride);
      low.selectFrom(one, other).intoArray(out, to + 2 * row * outStride);
      high.selectFrom(one, other).intoArray(out, to + (2 * row + 1) * outStride);
    }
  }
}
