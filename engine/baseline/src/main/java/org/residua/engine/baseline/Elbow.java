package org.residua.engine.baseline;

/** Segmented regression: where two straight lines best replace a curve. */
final class Elbow {
  private Elbow() {}

  /** The index of the point that both lines share. The points are evenly spaced. */
  static int of(double[] curve) {
    int elbow = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int at = 1; at < curve.length - 1; at++) {
      double error = misfit(curve, 0, at) + misfit(curve, at, curve.length - 1);
      if (error < least) {
        least = error;
        elbow = at;
      }
    }
    return elbow;
  }

  private static double misfit(double[] curve, int first, int last) {
    double sum = 0;
    double squares = 0;
    double cross = 0;
    double spread = 0;
    for (int at = first; at <= last; at++) {
      double x = at - (first + last) / 2.0;
      sum += curve[at];
      squares += curve[at] * curve[at];
      cross += x * curve[at];
      spread += x * x;
    }
    return squares - sum * sum / (last - first + 1) - cross * cross / spread;
  }
}
