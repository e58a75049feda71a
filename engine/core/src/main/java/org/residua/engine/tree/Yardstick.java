package org.residua.engine.tree;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;

/** Puts a population's levels into a haematologist's words. */
final class Yardstick {
  /** The order in which a report names markers; any others follow. */
  private static final List<String> ORDER =
      List.of("CD19", "CD5", "CD20", "CD79b", "CD43", "CD81", "CD22", "CD200", "ROR1", "CD23");

  /** About a factor of two. */
  private static final double STEP = 0.7;

  private Yardstick() {}

  static List<Expression> of(Normals normals, double[] profile) {
    Axes axes = normals.axes();
    return IntStream.range(Axes.FIRST_MARKER, axes.size())
        .filter(axis -> !Double.isNaN(profile[axis]))
        .filter(axis -> !axes.markers(axis).contains(Markers.KAPPA))
        .filter(axis -> !axes.markers(axis).contains(Markers.LAMBDA))
        .boxed()
        .sorted(Comparator.comparingInt(axis -> place(axes.markers(axis))))
        .map(
            axis ->
                new Expression(
                    axes.name(axis),
                    level(normals, axis, profile[axis]),
                    Math.max(0, profile[axis]) - Math.max(0, normals.b()[axis])))
        .toList();
  }

  private static int place(List<String> markers) {
    return markers.stream().mapToInt(ORDER::indexOf).filter(i -> i >= 0).min().orElse(ORDER.size());
  }

  /** Against normal B cells for a marker that they carry, and otherwise against T cells. */
  private static Expression.Level level(Normals normals, int axis, double level) {
    double b = normals.b()[axis];
    boolean onB = b > Math.max(Lymphocytes.STAINED, 0.6 * normals.t()[axis]);
    if (level < (onB ? 0.5 : Math.max(0.7, Math.min(b + 0.3, 1.2)))) {
      return Expression.Level.NEGATIVE;
    }
    if (onB) {
      if (Math.abs(level - b) <= STEP) {
        return Expression.Level.POSITIVE;
      }
      return level < b ? Expression.Level.DIM : Expression.Level.BRIGHT;
    }
    return level < Math.max(Lymphocytes.STAINED, 0.4 * normals.t()[axis])
        ? Expression.Level.DIM
        : Expression.Level.POSITIVE;
  }
}
