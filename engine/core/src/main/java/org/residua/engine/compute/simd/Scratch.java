package org.residua.engine.compute.simd;

/** A thread's working memory, for values that live within one piece of a job. */
final class Scratch {
  /** More than is used, so that the collector treats it as a large array and aligns it. */
  static final int FLOATS = 1 << 17;

  private static final ThreadLocal<float[]> MEMORY =
      ThreadLocal.withInitial(() -> new float[FLOATS]);

  private Scratch() {}

  static float[] get() {
    return MEMORY.get();
  }
}
