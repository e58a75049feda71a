package org.residua.engine.compute.simd;

/** A thread's working memory, for values that live within one piece of a job. */
final class Scratch {
  static final int FLOATS = 32_768;

  private static final ThreadLocal<float[]> MEMORY =
      ThreadLocal.withInitial(() -> new float[FLOATS]);

  private Scratch() {}

  static float[] get() {
    return MEMORY.get();
  }
}
