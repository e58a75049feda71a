package org.residua.engine.spillover;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;

/**
 * What each detector sees of unstained events.
 *
 * @param middle their median
 * @param top the level that only their brightest exceed
 */
record Darkness(double[] middle, double[] top) {
  /** A stain reaches at least this many times as far as unstained events do. */
  private static final double STAINED = 3;

  /** Of several controls, some dye stays out of each detector, so the least that it saw is dark. */
  static Darkness of(List<StainControl> controls) {
    int detectors = controls.getFirst().light().length;
    return new Darkness(
        IntStream.range(0, detectors)
            .mapToDouble(
                d ->
                    controls.stream()
                        .mapToDouble(each -> each.quantile(d, 0.5))
                        .min()
                        .orElseThrow())
            .toArray(),
        IntStream.range(0, detectors)
            .mapToDouble(
                d -> controls.stream().mapToDouble(each -> each.top(d)).min().orElseThrow())
            .toArray());
  }

  /** How far a value lies above the middle, where the top is 1. */
  double reach(int detector, double value) {
    return (value - middle[detector]) / Math.max(top[detector] - middle[detector], 1e-6);
  }

  boolean isStained(StainControl control) {
    return IntStream.range(0, top.length).anyMatch(d -> reach(d, control.top(d)) > STAINED);
  }

  /**
   * The light of a control's brightest events in each detector: enough to tell whose dye it holds.
   */
  double[] spectrum(StainControl control) {
    float[] reach = new float[control.events()];
    for (int detector = 0; detector < top.length; detector++) {
      for (int event = 0; event < reach.length; event++) {
        reach[event] =
            Math.max(reach[event], (float) reach(detector, control.light()[detector][event]));
      }
    }
    double from = Columns.quantiles(reach, 1 - 2.0 * control.brightest() / reach.length)[0];
    int[] bright = control.where(event -> reach[event] >= from);
    int[] sound = Arrays.stream(bright).filter(event -> control.under(0.99, event)).toArray();
    int[] used = sound.length >= StainControl.LEAST_EVENTS ? sound : bright;
    return IntStream.range(0, top.length)
        .mapToDouble(d -> Columns.median(control.light()[d], used) - middle[d])
        .toArray();
  }
}
