package org.residua.engine.gate;

import java.util.List;

/** Measures each event's distance from an ellipsoid's centre. */
final class EllipsoidSieve implements Sieve {
  private final Places[] axes;
  private final double[] mean;
  private final double[][] precision;
  private final double limit;

  /** How far rough places can move a squared distance that is near the limit. */
  private final double doubt;

  EllipsoidSieve(Ellipsoid ellipsoid, List<Places> places) {
    axes = places.toArray(Places[]::new);
    mean = Grids.array(ellipsoid.mean());
    precision = Grids.inverse(Grids.arrays(ellipsoid.covariance()));
    limit = ellipsoid.distanceSquare();
    double slip = 0;
    for (int i = 0; i < axes.length; i++) {
      slip += axes[i].error() * Math.sqrt(Math.abs(precision[i][i]));
    }
    doubt = slip * (slip + 2 * Math.sqrt(limit));
  }

  @Override
  public long keep(int first, long events) {
    double[] offset = new double[axes.length];
    long kept = 0;
    for (long left = events; left != 0; left &= left - 1) {
      int row = first + Long.numberOfTrailingZeros(left);
      for (int i = 0; i < offset.length; i++) {
        offset[i] = axes[i].roughly(row) - mean[i];
      }
      double distance = square(offset);
      if (Math.abs(distance - limit) <= doubt) {
        for (int i = 0; i < offset.length; i++) {
          offset[i] = axes[i].exactly(row) - mean[i];
        }
        distance = square(offset);
      }
      kept |= distance <= limit ? left & -left : 0;
    }
    return kept;
  }

  private double square(double[] offset) {
    if (offset.length == 2) {
      return offset[0] * (precision[0][0] * offset[0] + precision[0][1] * offset[1])
          + offset[1] * (precision[1][0] * offset[0] + precision[1][1] * offset[1]);
    }
    double sum = 0;
    for (int i = 0; i < offset.length; i++) {
      for (int j = 0; j < offset.length; j++) {
        sum += offset[i] * precision[i][j] * offset[j];
      }
    }
    return sum;
  }
}
