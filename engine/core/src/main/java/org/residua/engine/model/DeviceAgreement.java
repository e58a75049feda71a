package org.residua.engine.model;

/** Whether two devices gave the same values, but for rounding. */
public final class DeviceAgreement {
  /** Above TF32's rounding and a rectifier's flipping, and far below any fault. */
  private static final double TOLERANCE = 0.01;

  private DeviceAgreement() {}

  /** Compares the lengths of the difference and of what is expected. NaN agrees with nothing. */
  public static boolean between(float[] actual, float[] expected) {
    double error = 0;
    double size = 0;
    for (int i = 0; i < expected.length; i++) {
      error += Math.pow(actual[i] - expected[i], 2);
      size += Math.pow(expected[i], 2);
    }
    return Double.isFinite(error) && error <= TOLERANCE * TOLERANCE * size;
  }
}
