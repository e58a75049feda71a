package org.residua.engine.compute.simd;

import static org.residua.engine.compute.simd.Lanes.WIDTH;

import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Matrix;

/**
 * C = A B. A's elements are broadcast one by one, so it may have any strides and is never packed.
 * Each element of C is one chain of fused multiply-adds, so tiling cannot change its bits.
 */
record Product(float[] a, int aStride, int aDepth, float[] b, int bStride, float[] c, int cStride) {
  /** So much of B stays in the first-level cache while A passes by. */
  private static final int DEPTH = 128;

  /** AVX-512 and ARM have 32 vector registers; AVX2 has 16. */
  private static final int MOST_VECTORS =
      WIDTH == 16 || "aarch64".equals(System.getProperty("os.arch")) ? 4 : 2;

  /** Multiplies {@code height} by {@code depth} with {@code depth} by padded {@code width}. */
  void run(int aAt, int bAt, int cAt, int height, int depth, int width, boolean accumulate) {
    run(aAt, bAt, cAt, height, depth, width, accumulate, null);
  }

  /**
   * Also draws {@code next}, which has C's layout and is about to be overwritten, into the cache.
   * Java has no prefetch, but a store waits for its line while the tile's arithmetic goes on.
   */
  void run(
      int aAt,
      int bAt,
      int cAt,
      int height,
      int depth,
      int width,
      boolean accumulate,
      float @Nullable [] next) {
    for (int n = 0; n < width; n += MOST_VECTORS * WIDTH) {
      int vectors = Math.min(MOST_VECTORS, Math.ceilDiv(width - n, WIDTH));
      for (int k = 0; k < depth; k += DEPTH) {
        int span = Math.min(DEPTH, depth - k);
        boolean add = accumulate || k > 0;
        int j = bAt + k * bStride + n;
        for (int m = 0; m < height; m += Tiles.HEIGHT) {
          int i = aAt + m * aStride + k * aDepth;
          int at = cAt + m * cStride + n;
          int last = height - 1 - m;
          for (int f = 0; next != null && k + span == depth && f <= last && f < Tiles.HEIGHT; f++) {
            for (int line = 0; line < vectors * WIDTH; line += Matrix.GROUP) {
              next[at + f * cStride + line] = 0;
            }
          }
          switch (vectors) {
            case 4 -> Tiles.by4(this, i, j, at, last, span, add);
            case 3 -> Tiles.by3(this, i, j, at, last, span, add);
            case 2 -> Tiles.by2(this, i, j, at, last, span, add);
            default -> Tiles.by1(this, i, j, at, last, span, add);
          }
        }
      }
    }
  }
}
