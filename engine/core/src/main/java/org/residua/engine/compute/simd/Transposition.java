package org.residua.engine.compute.simd;

/** Transposes with plain loads and stores, which beat the shuffles that AVX2 has. */
final class Transposition {
  private Transposition() {}

  /** Makes each of {@code runs} runs of {@code length} values a column of {@code out}. */
  static void copy(
      float[] in,
      int from,
      int inStride,
      int runs,
      int length,
      float[] out,
      int to,
      int outStride) {
    int run = 0;
    for (; run + 8 <= runs; run += 8) {
      eight(in, from + run * inStride, inStride, length, out, to + run, outStride);
    }
    for (; run < runs; run++) {
      for (int i = 0; i < length; i++) {
        out[to + run + i * outStride] = in[from + run * inStride + i];
      }
    }
  }

  /** Eight runs wait for memory together. The outermost stores come first, and check the rest. */
  private static void eight(
      float[] in, int from, int inStride, int length, float[] out, int to, int outStride) {
    for (int i = from, at = to; i < from + length; i++, at += outStride) {
      out[at + 7] = in[i + 7 * inStride];
      out[at] = in[i];
      out[at + 1] = in[i + inStride];
      out[at + 2] = in[i + 2 * inStride];
      out[at + 3] = in[i + 3 * inStride];
      out[at + 4] = in[i + 4 * inStride];
      out[at + 5] = in[i + 5 * inStride];
      out[at + 6] = in[i + 6 * inStride];
    }
  }
}
