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
 * @param light for each detector, a difference for each pair, in rising order of the dye
 * @param each how many pairs each stained event is in
 * @param typical for each detector, the stained events' median less their partners'
 * @param stained how many events were stained and on scale
 * @param saturated how many were left out for reaching the top of a detector
 * @param matched whether there were unstained events of the same kind
 */
record StainedPairs(
    double[][] light, int each, double[] typical, int stained, int saturated, boolean matched) {
  /** Events count as stained from this share of the brightest's light. */
  private static final double STAINED = 0.02;

  /** This share of the events that count as stained may be unstained ones that glow. */
  private static final double STRAYS = 0.05;

  /** A control's own events count as negative below this share of it. */
  private static final double NEGATIVE = 0.075;

  /**
   * Detectors stop being linear before they saturate. Half of the range is safe, if it holds
   * enough.
   */
  private static final double SAFE = 0.5;

  private static final double ON_SCALE = 0.9;

  /**
   * Pairs a control's events.
   *
   * @param unstained the unstained control, or the controls' unstained events if there is none
   * @param borrowed whether it is the latter
   */
  static StainedPairs of(
      StainControl control,
      int own,
      Darkness dark,
      Optional<StainControl> unstained,
      boolean borrowed) {
    float[] dye = control.light()[own];
    float[] rank = dark.brightness(control, own);
    double floor = dark.middle()[own];
    double span = control.top(own) - floor;
    double glow = dark.top()[own] - floor;
    double clear =
        unstained
            .filter(_ -> !borrowed)
            .map(tube -> clearOf(tube.light()[own], dye) - floor)
            .orElse(glow);
    int[] stained =
        usable(control, dye, rank, floor + Math.min(Math.max(STAINED * span, clear), span / 4));
    int saturated =
        control.where(event -> dye[event] > floor + glow && !control.under(0.99, event)).length;
    double limit = Math.min(Math.max(NEGATIVE * span, glow), span / 4);
    int[] negative =
        control.where(event -> dye[event] < floor + limit && control.under(ON_SCALE, event));
    boolean mixed = control.isMixed(negative.length);
    // The unstained tube holds the very kind of cell that is stained, which the control's negative
    // events may not. But it is no use if it is of other stuff, as cells are beside beads.
    Optional<Partners> outside =
        unstained.map(tube -> Partners.of(control, stained, tube, tube.where(_ -> true)));
    Partners partners;
    if (outside.isPresent() && !borrowed && (!mixed || outside.get().alike())) {
      partners = outside.get();
    } else if (mixed) {
      Partners inside =
          Partners.of(control, usable(control, dye, rank, floor + 2 * limit), control, negative);
      partners =
          outside
              .filter(each -> each.distance() < inside.distance() && !(borrowed && inside.close()))
              .orElse(inside);
    } else if (outside.isPresent() && outside.get().alike()) {
      partners = outside.get();
    } else {
      double[] marks = Columns.quantiles(dye, 0.2, 0.6);
      if (marks[1] - floor < 1.3 * (marks[0] - floor)) {
        throw new BadFileException(
            control.name(), "has no unstained events to compare with; add an unstained control");
      }
      partners =
          Partners.of(
              control,
              usable(control, dye, rank, marks[1]),
              control,
              control.where(event -> dye[event] <= marks[0]));
    }
    double[][] light = new double[control.light().length][];
    Arrays.setAll(
        light,
        d ->
            IntStream.range(0, partners.rows().length)
                .mapToDouble(
                    i ->
                        control.light()[d][partners.stained()[i]]
                            - partners.control().light()[d][partners.rows()[i]])
                .toArray());
    double[] typical = new double[light.length];
    Arrays.setAll(
        typical,
        d ->
            Columns.median(control.light()[d], partners.stained())
                - Columns.median(partners.control().light()[d], partners.rows()));
    return new StainedPairs(
        light,
        partners.each(),
        typical,
        stained.length,
        saturated,
        partners.alike() && (mixed || outside.filter(partners::equals).isPresent()));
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

  /** The events from a level up that are on scale, in rising order of rank. */
  private static int[] usable(StainControl control, float[] dye, float[] rank, double from) {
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
        .sorted(Comparator.comparingDouble(event -> rank[event]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
