package org.residua.engine.compute.simd;

/**
 * Sums over whole columns, with the same bits at any vector width. They also work without the
 * Vector API, since the run that records the JDK's AOT cache screens a file and must not load it.
 */
public final class Sums {
  /** Room for two of the widest vectors. */
  private static final int LANES = 32;

  private static final boolean VECTORS = hasVectors();

  private Sums() {}

  /** The launchers load the module after start-up, so the boot layer does not list it. */
  private static boolean hasVectors() {
    try {
      Class.forName("jdk.incubator.vector.Vector", false, Sums.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException _) {
      return false;
    }
  }

  public static float of(float[] values) {
    return VECTORS ? Lanes.sum(values, 0, values.length, new float[LANES]) : PlainSums.of(values);
  }

  public static float dot(float[] left, float[] right) {
    return VECTORS
        ? Lanes.dot(left, 0, right, 0, 0, left.length, new float[LANES])
        : PlainSums.dot(left, right);
  }

  /**
   * For each row x of some columns, the squared length of Lx + b.
   *
   * @param terms for each row of the lower triangular L in turn: its entry of b, then its own
   */
  public static float[] squaredLengths(float[] terms, float[][] columns, int axes) {
    float[] lengths = new float[columns[0].length];
    int whole = VECTORS ? VectorLengths.fill(terms, columns, axes, lengths) : 0;
    for (int row = whole; row < lengths.length; row++) {
      lengths[row] = PlainSums.squaredLength(terms, columns, axes, row);
    }
    return lengths;
  }
}
