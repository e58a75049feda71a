package org.residua.engine.assay;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Lymphocytes;

/**
 * The correction for one tube's staining. Unstained cells stay where they are, and each axis's
 * shift comes in fully at its knee.
 */
record Alignment(double[] knees, double[] shifts) {
  /** T cells also differ between people, so not all of their shift is staining. */
  private static final double TRUST = 0.8;

  /** A shift that all T-cell markers share is, beyond this much, a change of every gain. */
  private static final double CHANCE_SHIFT = 0.25;

  static Alignment none(Axes axes) {
    double[] knees = new double[axes.size()];
    Arrays.fill(knees, 1);
    return new Alignment(knees, new double[axes.size()]);
  }

  /** The correction that moves T cells at these levels onto the normal ones. */
  static Alignment of(double[] own, Normals normals, boolean linear) {
    int[] seen =
        IntStream.range(0, own.length)
            .filter(axis -> normals.marksTCells(axis) && own[axis] > Lymphocytes.STAINED)
            .toArray();
    double common =
        Columns.median(Arrays.stream(seen).mapToDouble(a -> normals.t()[a] - own[a]).toArray());
    // B markers have no other landmark than B cells, which cannot be trusted to be normal.
    double gain =
        seen.length < 3 ? 0 : Math.signum(common) * Math.max(0, Math.abs(common) - CHANCE_SHIFT);
    Alignment alignment = none(normals.axes());
    for (int axis = Axes.FIRST_MARKER; axis < own.length; axis++) {
      alignment.shifts[axis] = gain;
      alignment.knees[axis] = knee(gain);
    }
    for (int axis : seen) {
      double shift = gain + TRUST * (normals.t()[axis] - own[axis] - gain);
      alignment.shifts[axis] = shift;
      // A display scale's bend is unknown, so there the shift grows all the way to the T cells.
      alignment.knees[axis] = linear ? Math.min(own[axis], knee(shift)) : own[axis];
    }
    return alignment;
  }

  /** Corrects one axis's levels in place, and returns them. */
  float[] apply(int axis, float[] levels) {
    float shift = (float) shifts[axis];
    float perKnee = (float) (1 / knees[axis]);
    for (int i = 0; i < levels.length; i++) {
      levels[i] += shift * Math.min(1, Math.max(0, levels[i] * perKnee));
    }
    return levels;
  }

  /** On an arcsinh scale a gain is a plain shift from about here up. The map must keep order. */
  private static double knee(double shift) {
    return Math.max(Lymphocytes.STAINED, 1 - 2 * shift);
  }
}
