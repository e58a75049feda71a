package org.residua.engine.compute.simd;

import static org.residua.engine.compute.simd.HeapWorkspace.TO_CACHE_LINE;
import static org.residua.engine.compute.simd.HeapWorkspace.data;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Matrix;

/**
 * C = A B, for a layer's three products. A's runs lie along the sum, and its elements are broadcast
 * one by one; B's runs lie across it, and are read as vectors. An operand that lies the other way
 * is transposed into the thread's scratch, a block at a time.
 *
 * <p>Each element of C is one chain of fused multiply-adds, so blocking cannot change its bits.
 */
record MatrixProduct(float[] a, int aStride, float[] b, int bStride, float[] c, int cStride) {
  /** So many features of A, at the depth below, stay in a second-level cache of 256 KB. */
  static final int MOST_FEATURES = 22 * Tiles.HEIGHT;

  /** The inputs whose weights' gradients are summed at a time. */
  static final int MOST_INPUTS = 64;

  /** A tile's width: four vectors with the 32 registers of AVX-512 and ARM, two with AVX2's 16. */
  private static final int PANEL =
      (WIDTH == 16 || "aarch64".equals(System.getProperty("os.arch")) ? 4 : 2) * WIDTH;

  /** So much of a panel of B stays in the first-level cache while A passes by. */
  private static final int DEPTH = WIDTH == 16 ? 128 : 256;

  /** A weight gradient's A has twice the features, and so half of the greatest depth. */
  private static final int MOST_OUTPUTS = 2 * MOST_FEATURES;

  private static final int MOST_CELLS = 128;

  /** In a thread's scratch: the transposed block, and after it a weight gradient's sums. */
  private static final int TURNED_AT = TO_CACHE_LINE;

  private static final int SUMS_AT = TURNED_AT + MOST_CELLS * PANEL;

  /**
   * out = W x. Also draws {@code next}, which has out's layout and is about to be overwritten, into
   * the cache. Java has no prefetch, but a store waits for its line while the arithmetic goes on.
   */
  static void forward(Matrix w, Matrix x, Matrix out, float @Nullable [] next) {
    var product =
        new MatrixProduct(data(w), w.stride(), data(x), x.stride(), data(out), out.stride());
    for (int n = 0; n < out.rows(); n += PANEL) {
      int width = Math.min(PANEL, out.rows() - n);
      for (int k = 0; k < x.features(); k += DEPTH) {
        var block = new Block(out.features(), Math.min(DEPTH, x.features() - k), width, k > 0);
        product.run(block, w.offset() + k, x.at(k) + n, out.offset() + n, k == 0 ? next : null);
      }
    }
  }

  /** out = W' above, for up to {@link #MOST_FEATURES} of W's inputs from {@code first} on. */
  static void backward(Matrix w, int first, Matrix above, Matrix out, boolean accumulate) {
    float[] scratch = Scratch.get();
    int stride = Matrix.strideFor(DEPTH);
    var product =
        new MatrixProduct(scratch, stride, data(above), above.stride(), data(out), out.stride());
    for (int k = 0; k < w.features(); k += DEPTH) {
      int depth = Math.min(DEPTH, w.features() - k);
      Transposition.copy(
          data(w), w.at(k) + first, w.stride(), depth, out.features(), scratch, TURNED_AT, stride);
      for (int n = 0; n < out.rows(); n += PANEL) {
        int width = Math.min(PANEL, out.rows() - n);
        var block = new Block(out.features(), depth, width, accumulate || k > 0);
        product.run(block, TURNED_AT, above.at(k) + n, out.offset() + n, null);
      }
    }
  }

  /**
   * gradient = above x', for up to {@link #MOST_INPUTS} inputs. Weights have no padding, so the
   * sums are made in the scratch, where lanes past the last input do no harm.
   */
  static void outer(Matrix above, Matrix x, Matrix gradient, int from, int to) {
    float[] scratch = Scratch.get();
    int stride = Matrix.strideFor(MOST_INPUTS);
    var product = new MatrixProduct(data(above), above.stride(), scratch, PANEL, scratch, stride);
    for (int first = 0; first < above.features(); first += MOST_OUTPUTS) {
      int outputs = Math.min(MOST_OUTPUTS, above.features() - first);
      for (int row = 0; row < above.rows(); row += MOST_CELLS) {
        int cells = Math.min(MOST_CELLS, above.rows() - row);
        for (int f = from; f < to; f += PANEL) {
          int inputs = Math.min(PANEL, to - f);
          Transposition.copy(
              data(x), x.at(f) + row, x.stride(), inputs, cells, scratch, TURNED_AT, PANEL);
          var block = new Block(outputs, cells, inputs, row > 0);
          product.run(block, above.at(first) + row, TURNED_AT, SUMS_AT + f - from, null);
        }
      }
      for (int f = 0; f < outputs; f++) {
        int at = gradient.at(first + f) + from;
        System.arraycopy(scratch, SUMS_AT + f * stride, data(gradient), at, to - from);
      }
    }
  }

  /** A column of tiles, which is added to C or replaces it. */
  private record Block(int height, int depth, int width, boolean add) {}

  private void run(Block block, int aAt, int bAt, int cAt, float @Nullable [] next) {
    int vectors = Math.ceilDiv(block.width, WIDTH);
    for (int m = 0; m < block.height; m += Tiles.HEIGHT) {
      int i = aAt + m * aStride;
      int at = cAt + m * cStride;
      int last = block.height - 1 - m;
      for (int f = 0; next != null && f <= last && f < Tiles.HEIGHT; f++) {
        for (int line = 0; line < block.width; line += Matrix.GROUP) {
          next[at + f * cStride + line] = 0;
        }
      }
      switch (vectors) {
        case 4 -> Tiles.by4(this, i, bAt, at, last, block.depth, block.add);
        case 3 -> Tiles.by3(this, i, bAt, at, last, block.depth, block.add);
        case 2 -> Tiles.by2(this, i, bAt, at, last, block.depth, block.add);
        default -> Tiles.by1(this, i, bAt, at, last, block.depth, block.add);
      }
    }
  }
}
