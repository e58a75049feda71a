package org.residua.engine.compute.simd;

import static java.lang.Math.min;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

/**
 * A product's innermost loops: six features by one to four vectors, held in registers. They are
 * written out because the JIT keeps only local variables there. With fewer than six features, the
 * {@code last} one stands in for the rest.
 *
 * <p>A's index is the loop's own, so the JIT checks its bounds once, outside the loop. Unrolling,
 * or constant offsets into A, make the JIT load ahead and run out of AVX2's 16 registers.
 */
final class Tiles {
  static final int HEIGHT = 6;

  private static final float[] ZEROS = new float[4 * WIDTH];

  private Tiles() {}

  static void by4(MatrixProduct p, int aAt, int bAt, int cAt, int last, int depth, boolean add) {
    float[] from = add ? p.c() : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? p.cStride() : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c01 = fromArray(FLOATS, from, at + WIDTH);
    var c02 = fromArray(FLOATS, from, at + 2 * WIDTH);
    var c03 = fromArray(FLOATS, from, at + 3 * WIDTH);
    var c10 = fromArray(FLOATS, from, at + min(1, last) * next);
    var c11 = fromArray(FLOATS, from, at + min(1, last) * next + WIDTH);
    var c12 = fromArray(FLOATS, from, at + min(1, last) * next + 2 * WIDTH);
    var c13 = fromArray(FLOATS, from, at + min(1, last) * next + 3 * WIDTH);
    var c20 = fromArray(FLOATS, from, at + min(2, last) * next);
    var c21 = fromArray(FLOATS, from, at + min(2, last) * next + WIDTH);
    var c22 = fromArray(FLOATS, from, at + min(2, last) * next + 2 * WIDTH);
    var c23 = fromArray(FLOATS, from, at + min(2, last) * next + 3 * WIDTH);
    var c30 = fromArray(FLOATS, from, at + min(3, last) * next);
    var c31 = fromArray(FLOATS, from, at + min(3, last) * next + WIDTH);
    var c32 = fromArray(FLOATS, from, at + min(3, last) * next + 2 * WIDTH);
    var c33 = fromArray(FLOATS, from, at + min(3, last) * next + 3 * WIDTH);
    var c40 = fromArray(FLOATS, from, at + min(4, last) * next);
    var c41 = fromArray(FLOATS, from, at + min(4, last) * next + WIDTH);
    var c42 = fromArray(FLOATS, from, at + min(4, last) * next + 2 * WIDTH);
    var c43 = fromArray(FLOATS, from, at + min(4, last) * next + 3 * WIDTH);
    var c50 = fromArray(FLOATS, from, at + min(5, last) * next);
    var c51 = fromArray(FLOATS, from, at + min(5, last) * next + WIDTH);
    var c52 = fromArray(FLOATS, from, at + min(5, last) * next + 2 * WIDTH);
    var c53 = fromArray(FLOATS, from, at + min(5, last) * next + 3 * WIDTH);
    for (int i = aAt, j = bAt, step = p.bStride(); i < aAt + depth; i++, j += step) {
      var b0 = fromArray(FLOATS, p.b(), j);
      var b1 = fromArray(FLOATS, p.b(), j + WIDTH);
      var b2 = fromArray(FLOATS, p.b(), j + 2 * WIDTH);
      var b3 = fromArray(FLOATS, p.b(), j + 3 * WIDTH);
      var w = broadcast(FLOATS, p.a()[i]);
      c00 = w.fma(b0, c00);
      c01 = w.fma(b1, c01);
      c02 = w.fma(b2, c02);
      c03 = w.fma(b3, c03);
      w = broadcast(FLOATS, p.a()[i + min(1, last) * p.aStride()]);
      c10 = w.fma(b0, c10);
      c11 = w.fma(b1, c11);
      c12 = w.fma(b2, c12);
      c13 = w.fma(b3, c13);
      w = broadcast(FLOATS, p.a()[i + min(2, last) * p.aStride()]);
      c20 = w.fma(b0, c20);
      c21 = w.fma(b1, c21);
      c22 = w.fma(b2, c22);
      c23 = w.fma(b3, c23);
      w = broadcast(FLOATS, p.a()[i + min(3, last) * p.aStride()]);
      c30 = w.fma(b0, c30);
      c31 = w.fma(b1, c31);
      c32 = w.fma(b2, c32);
      c33 = w.fma(b3, c33);
      w = broadcast(FLOATS, p.a()[i + min(4, last) * p.aStride()]);
      c40 = w.fma(b0, c40);
      c41 = w.fma(b1, c41);
      c42 = w.fma(b2, c42);
      c43 = w.fma(b3, c43);
      w = broadcast(FLOATS, p.a()[i + min(5, last) * p.aStride()]);
      c50 = w.fma(b0, c50);
      c51 = w.fma(b1, c51);
      c52 = w.fma(b2, c52);
      c53 = w.fma(b3, c53);
    }
    c00.intoArray(p.c(), cAt);
    c01.intoArray(p.c(), cAt + WIDTH);
    c02.intoArray(p.c(), cAt + 2 * WIDTH);
    c03.intoArray(p.c(), cAt + 3 * WIDTH);
    c10.intoArray(p.c(), cAt + min(1, last) * p.cStride());
    c11.intoArray(p.c(), cAt + min(1, last) * p.cStride() + WIDTH);
    c12.intoArray(p.c(), cAt + min(1, last) * p.cStride() + 2 * WIDTH);
    c13.intoArray(p.c(), cAt + min(1, last) * p.cStride() + 3 * WIDTH);
    c20.intoArray(p.c(), cAt + min(2, last) * p.cStride());
    c21.intoArray(p.c(), cAt + min(2, last) * p.cStride() + WIDTH);
    c22.intoArray(p.c(), cAt + min(2, last) * p.cStride() + 2 * WIDTH);
    c23.intoArray(p.c(), cAt + min(2, last) * p.cStride() + 3 * WIDTH);
    c30.intoArray(p.c(), cAt + min(3, last) * p.cStride());
    c31.intoArray(p.c(), cAt + min(3, last) * p.cStride() + WIDTH);
    c32.intoArray(p.c(), cAt + min(3, last) * p.cStride() + 2 * WIDTH);
    c33.intoArray(p.c(), cAt + min(3, last) * p.cStride() + 3 * WIDTH);
    c40.intoArray(p.c(), cAt + min(4, last) * p.cStride());
    c41.intoArray(p.c(), cAt + min(4, last) * p.cStride() + WIDTH);
    c42.intoArray(p.c(), cAt + min(4, last) * p.cStride() + 2 * WIDTH);
    c43.intoArray(p.c(), cAt + min(4, last) * p.cStride() + 3 * WIDTH);
    c50.intoArray(p.c(), cAt + min(5, last) * p.cStride());
    c51.intoArray(p.c(), cAt + min(5, last) * p.cStride() + WIDTH);
    c52.intoArray(p.c(), cAt + min(5, last) * p.cStride() + 2 * WIDTH);
    c53.intoArray(p.c(), cAt + min(5, last) * p.cStride() + 3 * WIDTH);
  }

  static void by3(MatrixProduct p, int aAt, int bAt, int cAt, int last, int depth, boolean add) {
    float[] from = add ? p.c() : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? p.cStride() : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c01 = fromArray(FLOATS, from, at + WIDTH);
    var c02 = fromArray(FLOATS, from, at + 2 * WIDTH);
    var c10 = fromArray(FLOATS, from, at + min(1, last) * next);
    var c11 = fromArray(FLOATS, from, at + min(1, last) * next + WIDTH);
    var c12 = fromArray(FLOATS, from, at + min(1, last) * next + 2 * WIDTH);
    var c20 = fromArray(FLOATS, from, at + min(2, last) * next);
    var c21 = fromArray(FLOATS, from, at + min(2, last) * next + WIDTH);
    var c22 = fromArray(FLOATS, from, at + min(2, last) * next + 2 * WIDTH);
    var c30 = fromArray(FLOATS, from, at + min(3, last) * next);
    var c31 = fromArray(FLOATS, from, at + min(3, last) * next + WIDTH);
    var c32 = fromArray(FLOATS, from, at + min(3, last) * next + 2 * WIDTH);
    var c40 = fromArray(FLOATS, from, at + min(4, last) * next);
    var c41 = fromArray(FLOATS, from, at + min(4, last) * next + WIDTH);
    var c42 = fromArray(FLOATS, from, at + min(4, last) * next + 2 * WIDTH);
    var c50 = fromArray(FLOATS, from, at + min(5, last) * next);
    var c51 = fromArray(FLOATS, from, at + min(5, last) * next + WIDTH);
    var c52 = fromArray(FLOATS, from, at + min(5, last) * next + 2 * WIDTH);
    for (int i = aAt, j = bAt, step = p.bStride(); i < aAt + depth; i++, j += step) {
      var b0 = fromArray(FLOATS, p.b(), j);
      var b1 = fromArray(FLOATS, p.b(), j + WIDTH);
      var b2 = fromArray(FLOATS, p.b(), j + 2 * WIDTH);
      var w = broadcast(FLOATS, p.a()[i]);
      c00 = w.fma(b0, c00);
      c01 = w.fma(b1, c01);
      c02 = w.fma(b2, c02);
      w = broadcast(FLOATS, p.a()[i + min(1, last) * p.aStride()]);
      c10 = w.fma(b0, c10);
      c11 = w.fma(b1, c11);
      c12 = w.fma(b2, c12);
      w = broadcast(FLOATS, p.a()[i + min(2, last) * p.aStride()]);
      c20 = w.fma(b0, c20);
      c21 = w.fma(b1, c21);
      c22 = w.fma(b2, c22);
      w = broadcast(FLOATS, p.a()[i + min(3, last) * p.aStride()]);
      c30 = w.fma(b0, c30);
      c31 = w.fma(b1, c31);
      c32 = w.fma(b2, c32);
      w = broadcast(FLOATS, p.a()[i + min(4, last) * p.aStride()]);
      c40 = w.fma(b0, c40);
      c41 = w.fma(b1, c41);
      c42 = w.fma(b2, c42);
      w = broadcast(FLOATS, p.a()[i + min(5, last) * p.aStride()]);
      c50 = w.fma(b0, c50);
      c51 = w.fma(b1, c51);
      c52 = w.fma(b2, c52);
    }
    c00.intoArray(p.c(), cAt);
    c01.intoArray(p.c(), cAt + WIDTH);
    c02.intoArray(p.c(), cAt + 2 * WIDTH);
    c10.intoArray(p.c(), cAt + min(1, last) * p.cStride());
    c11.intoArray(p.c(), cAt + min(1, last) * p.cStride() + WIDTH);
    c12.intoArray(p.c(), cAt + min(1, last) * p.cStride() + 2 * WIDTH);
    c20.intoArray(p.c(), cAt + min(2, last) * p.cStride());
    c21.intoArray(p.c(), cAt + min(2, last) * p.cStride() + WIDTH);
    c22.intoArray(p.c(), cAt + min(2, last) * p.cStride() + 2 * WIDTH);
    c30.intoArray(p.c(), cAt + min(3, last) * p.cStride());
    c31.intoArray(p.c(), cAt + min(3, last) * p.cStride() + WIDTH);
    c32.intoArray(p.c(), cAt + min(3, last) * p.cStride() + 2 * WIDTH);
    c40.intoArray(p.c(), cAt + min(4, last) * p.cStride());
    c41.intoArray(p.c(), cAt + min(4, last) * p.cStride() + WIDTH);
    c42.intoArray(p.c(), cAt + min(4, last) * p.cStride() + 2 * WIDTH);
    c50.intoArray(p.c(), cAt + min(5, last) * p.cStride());
    c51.intoArray(p.c(), cAt + min(5, last) * p.cStride() + WIDTH);
    c52.intoArray(p.c(), cAt + min(5, last) * p.cStride() + 2 * WIDTH);
  }

  static void by2(MatrixProduct p, int aAt, int bAt, int cAt, int last, int depth, boolean add) {
    float[] from = add ? p.c() : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? p.cStride() : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c01 = fromArray(FLOATS, from, at + WIDTH);
    var c10 = fromArray(FLOATS, from, at + min(1, last) * next);
    var c11 = fromArray(FLOATS, from, at + min(1, last) * next + WIDTH);
    var c20 = fromArray(FLOATS, from, at + min(2, last) * next);
    var c21 = fromArray(FLOATS, from, at + min(2, last) * next + WIDTH);
    var c30 = fromArray(FLOATS, from, at + min(3, last) * next);
    var c31 = fromArray(FLOATS, from, at + min(3, last) * next + WIDTH);
    var c40 = fromArray(FLOATS, from, at + min(4, last) * next);
    var c41 = fromArray(FLOATS, from, at + min(4, last) * next + WIDTH);
    var c50 = fromArray(FLOATS, from, at + min(5, last) * next);
    var c51 = fromArray(FLOATS, from, at + min(5, last) * next + WIDTH);
    for (int i = aAt, j = bAt, step = p.bStride(); i < aAt + depth; i++, j += step) {
      var b0 = fromArray(FLOATS, p.b(), j);
      var b1 = fromArray(FLOATS, p.b(), j + WIDTH);
      var w = broadcast(FLOATS, p.a()[i]);
      c00 = w.fma(b0, c00);
      c01 = w.fma(b1, c01);
      w = broadcast(FLOATS, p.a()[i + min(1, last) * p.aStride()]);
      c10 = w.fma(b0, c10);
      c11 = w.fma(b1, c11);
      w = broadcast(FLOATS, p.a()[i + min(2, last) * p.aStride()]);
      c20 = w.fma(b0, c20);
      c21 = w.fma(b1, c21);
      w = broadcast(FLOATS, p.a()[i + min(3, last) * p.aStride()]);
      c30 = w.fma(b0, c30);
      c31 = w.fma(b1, c31);
      w = broadcast(FLOATS, p.a()[i + min(4, last) * p.aStride()]);
      c40 = w.fma(b0, c40);
      c41 = w.fma(b1, c41);
      w = broadcast(FLOATS, p.a()[i + min(5, last) * p.aStride()]);
      c50 = w.fma(b0, c50);
      c51 = w.fma(b1, c51);
    }
    c00.intoArray(p.c(), cAt);
    c01.intoArray(p.c(), cAt + WIDTH);
    c10.intoArray(p.c(), cAt + min(1, last) * p.cStride());
    c11.intoArray(p.c(), cAt + min(1, last) * p.cStride() + WIDTH);
    c20.intoArray(p.c(), cAt + min(2, last) * p.cStride());
    c21.intoArray(p.c(), cAt + min(2, last) * p.cStride() + WIDTH);
    c30.intoArray(p.c(), cAt + min(3, last) * p.cStride());
    c31.intoArray(p.c(), cAt + min(3, last) * p.cStride() + WIDTH);
    c40.intoArray(p.c(), cAt + min(4, last) * p.cStride());
    c41.intoArray(p.c(), cAt + min(4, last) * p.cStride() + WIDTH);
    c50.intoArray(p.c(), cAt + min(5, last) * p.cStride());
    c51.intoArray(p.c(), cAt + min(5, last) * p.cStride() + WIDTH);
  }

  static void by1(MatrixProduct p, int aAt, int bAt, int cAt, int last, int depth, boolean add) {
    float[] from = add ? p.c() : ZEROS;
    int at = add ? cAt : 0;
    int next = add ? p.cStride() : 0;
    var c00 = fromArray(FLOATS, from, at);
    var c10 = fromArray(FLOATS, from, at + min(1, last) * next);
    var c20 = fromArray(FLOATS, from, at + min(2, last) * next);
    var c30 = fromArray(FLOATS, from, at + min(3, last) * next);
    var c40 = fromArray(FLOATS, from, at + min(4, last) * next);
    var c50 = fromArray(FLOATS, from, at + min(5, last) * next);
    for (int i = aAt, j = bAt, step = p.bStride(); i < aAt + depth; i++, j += step) {
      var b0 = fromArray(FLOATS, p.b(), j);
      var w = broadcast(FLOATS, p.a()[i]);
      c00 = w.fma(b0, c00);
      w = broadcast(FLOATS, p.a()[i + min(1, last) * p.aStride()]);
      c10 = w.fma(b0, c10);
      w = broadcast(FLOATS, p.a()[i + min(2, last) * p.aStride()]);
      c20 = w.fma(b0, c20);
      w = broadcast(FLOATS, p.a()[i + min(3, last) * p.aStride()]);
      c30 = w.fma(b0, c30);
      w = broadcast(FLOATS, p.a()[i + min(4, last) * p.aStride()]);
      c40 = w.fma(b0, c40);
      w = broadcast(FLOATS, p.a()[i + min(5, last) * p.aStride()]);
      c50 = w.fma(b0, c50);
    }
    c00.intoArray(p.c(), cAt);
    c10.intoArray(p.c(), cAt + min(1, last) * p.cStride());
    c20.intoArray(p.c(), cAt + min(2, last) * p.cStride());
    c30.intoArray(p.c(), cAt + min(3, last) * p.cStride());
    c40.intoArray(p.c(), cAt + min(4, last) * p.cStride());
    c50.intoArray(p.c(), cAt + min(5, last) * p.cStride());
  }
}
