package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

/**
 * C = A B. A's elements are broadcast one by one, so it may have any strides and is never packed.
 * Each element of C is one chain of fused multiply-adds, so tiling cannot change its bits.
 */
record Product(float[] a, int aStride, int aDepth, float[] b, int bStride, float[] c, int cStride) {
  private static final int DEPTH = 128;
  private static final float[] ZEROS = new float[4 * WIDTH];
  private static final boolean MANY_REGISTERS =
      WIDTH == 16 || "aarch64".equals(System.getProperty("os.arch"));

  /** Multiplies {@code height} by {@code depth} with {@code depth} by padded {@code width}. */
  void run(int aAt, int bAt, int cAt, int height, int depth, int width, boolean accumulate) {
    int vectors;
    for (int n = 0; n < width; n += vectors * WIDTH) {
      int left = Math.ceilDiv(width - n, WIDTH);
      vectors = MANY_REGISTERS && left >= 4 ? 4 : Math.min(left, 2);
      for (int k = 0; k < depth; k += DEPTH) {
        int span = Math.min(DEPTH, depth - k);
        boolean add = accumulate || k > 0;
        int j = bAt + k * bStride + n;
        for (int m = 0; m < height; ) {
          // A lone feature goes through the same tile, four times over itself.
          int apart = height - m >= 4 ? 1 : 0;
          int i = aAt + m * aStride + k * aDepth;
          int at = cAt + m * cStride + n;
          switch (vectors) {
            case 4 -> tile4(i, apart * aStride, j, at, apart * cStride, span, add);
            case 2 -> tile2(i, apart * aStride, j, at, apart * cStride, span, add);
            default -> tile1(i, apart * aStride, j, at, apart * cStride, span, add);
          }
          m += 1 + 3 * apart;
        }
      }
    }
  }

  private void tile4(int aAt, int aNext, int bAt, int cAt, int cNext, int depth, boolean add) {
    float[] a = this.a;
    float[] b = this.b;
    float[] from = add ? c : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? cNext : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c01 = fromArray(FLOATS, from, at + WIDTH);
    var c02 = fromArray(FLOATS, from, at + 2 * WIDTH);
    var c03 = fromArray(FLOATS, from, at + 3 * WIDTH);
    var c10 = fromArray(FLOATS, from, at + next);
    var c11 = fromArray(FLOATS, from, at + next + WIDTH);
    var c12 = fromArray(FLOATS, from, at + next + 2 * WIDTH);
    var c13 = fromArray(FLOATS, from, at + next + 3 * WIDTH);
    var c20 = fromArray(FLOATS, from, at + 2 * next);
    var c21 = fromArray(FLOATS, from, at + 2 * next + WIDTH);
    var c22 = fromArray(FLOATS, from, at + 2 * next + 2 * WIDTH);
    var c23 = fromArray(FLOATS, from, at + 2 * next + 3 * WIDTH);
    var c30 = fromArray(FLOATS, from, at + 3 * next);
    var c31 = fromArray(FLOATS, from, at + 3 * next + WIDTH);
    var c32 = fromArray(FLOATS, from, at + 3 * next + 2 * WIDTH);
    var c33 = fromArray(FLOATS, from, at + 3 * next + 3 * WIDTH);
    for (int k = 0, i = aAt, j = bAt; k < depth; k++, i += aDepth, j += bStride) {
      var b0 = fromArray(FLOATS, b, j);
      var b1 = fromArray(FLOATS, b, j + WIDTH);
      var b2 = fromArray(FLOATS, b, j + 2 * WIDTH);
      var b3 = fromArray(FLOATS, b, j + 3 * WIDTH);
      var w = broadcast(FLOATS, a[i]);
      c00 = w.fma(b0, c00);
      c01 = w.fma(b1, c01);
      c02 = w.fma(b2, c02);
      c03 = w.fma(b3, c03);
      w = broadcast(FLOATS, a[i + aNext]);
      c10 = w.fma(b0, c10);
      c11 = w.fma(b1, c11);
      c12 = w.fma(b2, c12);
      c13 = w.fma(b3, c13);
      w = broadcast(FLOATS, a[i + 2 * aNext]);
      c20 = w.fma(b0, c20);
      c21 = w.fma(b1, c21);
      c22 = w.fma(b2, c22);
      c23 = w.fma(b3, c23);
      w = broadcast(FLOATS, a[i + 3 * aNext]);
      c30 = w.fma(b0, c30);
      c31 = w.fma(b1, c31);
      c32 = w.fma(b2, c32);
      c33 = w.fma(b3, c33);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c02.intoArray(c, cAt + 2 * WIDTH);
    c03.intoArray(c, cAt + 3 * WIDTH);
    c10.intoArray(c, cAt + cNext);
    c11.intoArray(c, cAt + cNext + WIDTH);
    c12.intoArray(c, cAt + cNext + 2 * WIDTH);
    c13.intoArray(c, cAt + cNext + 3 * WIDTH);
    c20.intoArray(c, cAt + 2 * cNext);
    c21.intoArray(c, cAt + 2 * cNext + WIDTH);
    c22.intoArray(c, cAt + 2 * cNext + 2 * WIDTH);
    c23.intoArray(c, cAt + 2 * cNext + 3 * WIDTH);
    c30.intoArray(c, cAt + 3 * cNext);
    c31.intoArray(c, cAt + 3 * cNext + WIDTH);
    c32.intoArray(c, cAt + 3 * cNext + 2 * WIDTH);
    c33.intoArray(c, cAt + 3 * cNext + 3 * WIDTH);
  }

  private void tile2(int aAt, int aNext, int bAt, int cAt, int cNext, int depth, boolean add) {
    float[] a = this.a;
    float[] b = this.b;
    float[] from = add ? c : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? cNext : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c01 = fromArray(FLOATS, from, at + WIDTH);
    var c10 = fromArray(FLOATS, from, at + next);
    var c11 = fromArray(FLOATS, from, at + next + WIDTH);
    var c20 = fromArray(FLOATS, from, at + 2 * next);
    var c21 = fromArray(FLOATS, from, at + 2 * next + WIDTH);
    var c30 = fromArray(FLOATS, from, at + 3 * next);
    var c31 = fromArray(FLOATS, from, at + 3 * next + WIDTH);
    for (int k = 0, i = aAt, j = bAt; k < depth; k++, i += aDepth, j += bStride) {
      var b0 = fromArray(FLOATS, b, j);
      var b1 = fromArray(FLOATS, b, j + WIDTH);
      var w = broadcast(FLOATS, a[i]);
      c00 = w.fma(b0, c00);
      c01 = w.fma(b1, c01);
      w = broadcast(FLOATS, a[i + aNext]);
      c10 = w.fma(b0, c10);
      c11 = w.fma(b1, c11);
      w = broadcast(FLOATS, a[i + 2 * aNext]);
      c20 = w.fma(b0, c20);
      c21 = w.fma(b1, c21);
      w = broadcast(FLOATS, a[i + 3 * aNext]);
      c30 = w.fma(b0, c30);
      c31 = w.fma(b1, c31);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c10.intoArray(c, cAt + cNext);
    c11.intoArray(c, cAt + cNext + WIDTH);
    c20.intoArray(c, cAt + 2 * cNext);
    c21.intoArray(c, cAt + 2 * cNext + WIDTH);
    c30.intoArray(c, cAt + 3 * cNext);
    c31.intoArray(c, cAt + 3 * cNext + WIDTH);
  }

  private void tile1(int aAt, int aNext, int bAt, int cAt, int cNext, int depth, boolean add) {
    float[] a = this.a;
    float[] b = this.b;
    float[] from = add ? c : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? cNext : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c10 = fromArray(FLOATS, from, at + next);
    var c20 = fromArray(FLOATS, from, at + 2 * next);
    var c30 = fromArray(FLOATS, from, at + 3 * next);
    for (int k = 0, i = aAt, j = bAt; k < depth; k++, i += aDepth, j += bStride) {
      var b0 = fromArray(FLOATS, b, j);
      var w = broadcast(FLOATS, a[i]);
      c00 = w.fma(b0, c00);
      w = broadcast(FLOATS, a[i + aNext]);
      c10 = w.fma(b0, c10);
      w = broadcast(FLOATS, a[i + 2 * aNext]);
      c20 = w.fma(b0, c20);
      w = broadcast(FLOATS, a[i + 3 * aNext]);
      c30 = w.fma(b0, c30);
    }
    c00.intoArray(c, cAt);
    c10.intoArray(c, cAt + cNext);
    c20.intoArray(c, cAt + 2 * cNext);
    c30.intoArray(c, cAt + 3 * cNext);
  }
}
