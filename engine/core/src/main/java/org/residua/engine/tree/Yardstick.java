package org.residua.engine.tree;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;

/** Puts a population's levels into a haematologist's words, by the tube's own normal cells. */
final class Yardstick {
  /** The order in which a report names markers; any others follow. */
  private static final List<String> ORDER =
      List.of("CD19", "CD5", "CD20", "CD79b", "CD43", "CD81", "CD22", "CD200", "ROR1", "CD23");

  /** About a factor of two. */
  private static final double STEP = 0.7;

  /** The width of unstained cells where the tube has none to show it. */
  private static final double USUAL_WIDTH = 0.5;

  /** However wide the spread, cells this far on the way to the positive ones are stained. */
  private static final double MOST_SPREAD = 0.45;

  /** Where some cells lie on each axis, and how widely. NaN stands for an axis that they lack. */
  record Profile(double[] level, double[] width) {
    static Profile of(AlignedEvents events, int[] rows) {
      float[][] columns = events.columns(rows);
      return new Profile(
          Arrays.stream(columns).mapToDouble(Columns::median).toArray(),
          Arrays.stream(columns).mapToDouble(Columns::spread).toArray());
    }

    static Profile usual(double[] level) {
      return new Profile(level, Arrays.stream(level).map(_ -> USUAL_WIDTH).toArray());
    }
  }

  private final Axes axes;
  private final Profile t;
  private final Profile b;

  /** With a tube's T cells and mature B cells, or the assay's for those that it lacks. */
  Yardstick(Axes axes, Profile t, Profile b) {
    this.axes = axes;
    this.t = t;
    this.b = b;
  }

  List<Expression> words(Profile cells) {
    return IntStream.range(Axes.FIRST_MARKER, axes.size())
        .filter(axis -> !Double.isNaN(cells.level[axis]))
        .filter(axis -> !axes.markers(axis).contains(Markers.KAPPA))
        .filter(axis -> !axes.markers(axis).contains(Markers.LAMBDA))
        .boxed()
        .sorted(Comparator.comparingInt(axis -> place(axes.markers(axis))))
        .map(
            axis ->
                new Expression(
                    axes.name(axis),
                    level(axis, cells),
                    Math.max(0, cells.level[axis]) - Math.max(0, b.level[axis])))
        .toList();
  }

  private static int place(List<String> markers) {
    return markers.stream().mapToInt(ORDER::indexOf).filter(i -> i >= 0).min().orElse(ORDER.size());
  }

  /**
   * Negative cells set the floor. Spillover from a population's bright markers widens it without
   * staining it, so it must clear that floor by its own width as well as by theirs.
   */
  private Expression.Level level(int axis, Profile cells) {
    Profile dimmer = t.level[axis] < b.level[axis] ? t : b;
    double brighter = Math.max(t.level[axis], b.level[axis]);
    boolean lacking =
        dimmer.level[axis] < Lymphocytes.STAINED || dimmer.level[axis] < 0.5 * brighter;
    double floor = lacking ? Math.max(0, dimmer.level[axis]) : 0;
    double spread = Math.max(lacking ? dimmer.width[axis] : 0, cells.width[axis]);
    double range =
        brighter - floor > Lymphocytes.STAINED ? brighter - floor : 2 * Lymphocytes.STAINED;
    double above = cells.level[axis] - floor;
    if (above < Math.max(USUAL_WIDTH, Math.min(spread, MOST_SPREAD * range))) {
      return Expression.Level.NEGATIVE;
    }
    // Against normal B cells for a marker that they carry, and otherwise against T cells.
    double apart = cells.level[axis] - b.level[axis];
    // Even a marker that they carry dimly, such as CD200, can be brighter than on them.
    boolean past = apart > STEP && b.level[axis] - t.level[axis] > STEP;
    if (past || b.level[axis] - floor > Math.max(Lymphocytes.STAINED, 0.6 * range)) {
      if (Math.abs(apart) <= STEP) {
        return Expression.Level.POSITIVE;
      }
      return apart < 0 ? Expression.Level.DIM : Expression.Level.BRIGHT;
    }
    return above < Math.max(Lymphocytes.STAINED, 0.4 * range)
        ? Expression.Level.DIM
        : Expression.Level.POSITIVE;
  }
}
