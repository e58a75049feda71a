package org.residua.engine.spillover;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.fcs.BadFileException;

/**
 * A control's stained events, each less an unstained event of the same scatter. What is left is the
 * dye and even noise, also where the stained cells are of a kind that fluoresces more by itself.
 *
 * @param light for each detector, a difference for each pair, in rising order of the dye's own
 * @param typical for each detector, the stained events' median less their partners'
 * @param stained how many events were stained and on scale
 * @param saturated how many were left out for reaching the top of a detector
 * @param matched whether there were unstained events of the same kind
 */
record StainedPairs(
    double[][] light, double[] typical, int stained, int saturated, boolean matched) {
  private static final int MOST_PAIRS = 4_000;
  private static final int MOST_PARTNERS = 3_000;

  /** Events count as stained from this share of the brightest's light. */
  private static final double STAINED = 0.02;

  /** This share of the events that count as stained may be unstained ones that glow. */
  private static final double STRAYS = 0.05;

  /** A control's own events count as negative below this share of it. */
  private static final double NEGATIVE = 0.075;

  /** Fewer negative events than this share may all be left from the tube before. */
  private static final double FEWEST_NEGATIVE = 0.02;

  /**
   * Events are of one kind within this distance in scatter, in the stained ones' quartile ranges.
   */
  private static final double ALIKE = 0.25;

  /**
   * Detectors stop being linear before they saturate. Half of the range is safe, if it holds
   * enough.
   */
  private static final double SAFE = 0.5;

  private static final double ON_SCALE = 0.9;

  /**
   * Stained events, the rows of a control that stand beside them, and how near they are in scatter.
   */
  private record Partners(int[] stained, StainControl control, int[] rows, double distance) {}

  static StainedPairs of(
      StainControl control, int own, Darkness dark, Optional<StainControl> unstained) {
    float[] dye = control.light()[own];
    double floor = dark.middle()[own];
    double span = control.top(own) - floor;
    double glow = dark.top()[own] - floor;
    double clear = unstained.map(tube -> clearOf(tube.light()[own], dye) - floor).orElse(glow);
    int[] stained =
        usable(control, own, floor + Math.min(Math.max(STAINED * span, clear), span / 4));
    int saturated =
        control.where(event -> dye[event] > floor + glow && !control.under(0.99, event)).length;
    double limit = Math.min(Math.max(NEGATIVE * span, glow), span / 4);
    int[] negative =
        control.where(event -> dye[event] < floor + limit && control.under(ON_SCALE, event));
    boolean mixed =
        negative.length >= Math.max(StainControl.LEAST_EVENTS, FEWEST_NEGATIVE * control.events());
    // The unstained tube holds the very kind of cell that is stained, which the control's negative
    // events may not. But it is no use if it is of other stuff, as cells are beside beads.
    Optional<Partners> outside =
        unstained.map(tube -> nearest(control, stained, tube, tube.where(_ -> true)));
    Partners partners;
    if (outside.isPresent() && (!mixed || outside.get().distance <= ALIKE)) {
      partners = outside.get();
    } else if (mixed) {
      Partners inside =
          nearest(control, usable(control, own, floor + 2 * limit), control, negative);
      partners = outside.filter(each -> each.distance < inside.distance).orElse(inside);
    } else {
      double[] marks = Columns.quantiles(dye, 0.2, 0.6);
      if (marks[1] - floor < 1.3 * (marks[0] - floor)) {
        throw new BadFileException(
            control.name(), "has no unstained events to compare with; add an unstained control");
      }
      partners =
          nearest(
              control,
              usable(control, own, marks[1]),
              control,
              control.where(event -> dye[event] <= marks[0]));
    }
    double[][] light = new double[control.light().length][];
    Arrays.setAll(
        light,
        d ->
            IntStream.range(0, partners.rows.length)
                .mapToDouble(
                    i ->
                        control.light()[d][partners.stained[i]]
                            - partners.control.light()[d][partners.rows[i]])
                .toArray());
    double[] typical = new double[light.length];
    Arrays.setAll(
        typical,
        d ->
            Columns.median(control.light()[d], partners.stained)
                - Columns.median(partners.control.light()[d], partners.rows));
    return new StainedPairs(
        light,
        typical,
        stained.length,
        saturated,
        partners.distance <= ALIKE && (mixed || unstained.isPresent()));
  }

  /** The lowest level above which nearly all of a control's events must be stained ones. */
  private static double clearOf(float[] unstained, float[] control) {
    float[] blank = unstained.clone();
    float[] own = control.clone();
    Arrays.sort(blank);
    Arrays.sort(own);
    int below = 0;
    for (int rank = 0; rank < own.length; rank++) {
      while (below < blank.length && blank[below] < own[rank]) {
        below++;
      }
      if (1 - below / (double) blank.length <= STRAYS * (1 - rank / (double) own.length)) {
        return own[rank];
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  /** The events from a level up that are on scale, in rising order. */
  private static int[] usable(StainControl control, int own, double from) {
    float[] dye = control.light()[own];
    int[] onScale = control.where(event -> dye[event] >= from && control.under(ON_SCALE, event));
    if (onScale.length < StainControl.LEAST_EVENTS) {
      throw new BadFileException(
          control.name(), "nearly all of its stained events are off scale; stain it more weakly");
    }
    int[] safe = Columns.filter(onScale, event -> control.under(SAFE, event));
    return Arrays.stream(
            safe.length >= Math.max(4 * StainControl.LEAST_EVENTS, onScale.length / 4)
                ? safe
                : onScale)
        .boxed()
        .sorted(Comparator.comparingDouble(event -> dye[event]))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static Partners nearest(
      StainControl control, int[] stained, StainControl other, int[] candidates) {
    int[] rows = StainControl.spread(stained, MOST_PAIRS);
    int[] pool = StainControl.spread(candidates, MOST_PARTNERS);
    int axes = Math.min(control.scatter().length, other.scatter().length);
    float[][] at = new float[axes][];
    double[] weight = new double[axes];
    for (int axis = 0; axis < axes; axis++) {
      at[axis] = Columns.pick(other.scatter()[axis], pool);
      double[] quartiles =
          Columns.quantiles(Columns.pick(control.scatter()[axis], rows), 0.25, 0.75);
      weight[axis] = quartiles[1] > quartiles[0] ? 1 / (quartiles[1] - quartiles[0]) : 0;
    }
    int[] partners = new int[rows.length];
    float[] distances = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double least = Double.POSITIVE_INFINITY;
      // Each search starts elsewhere, so that events which are equally near take turns.
      for (int step = 0, j = i % pool.length;
          step < pool.length;
          step++, j = j + 1 == pool.length ? 0 : j + 1) {
        double square = 0;
        for (int axis = 0; axis < axes; axis++) {
          double gap = (at[axis][j] - control.scatter()[axis][rows[i]]) * weight[axis];
          square += gap * gap;
        }
        if (square < least) {
          least = square;
          partners[i] = pool[j];
        }
      }
      distances[i] = (float) Math.sqrt(least);
    }
    return new Partners(rows, other, partners, Columns.quantiles(distances, 0.5)[0]);
  }
}
