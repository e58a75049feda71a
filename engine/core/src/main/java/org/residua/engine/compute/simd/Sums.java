package org.residua.engine.compute.simd;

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
}
