package org.residua.engine.spillover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.linear.Products;

/**
 * What each detector sees of unstained events.
 *
 * @param middle their median
 * @param top the level that only their brightest exceed
 */
record Darkness(double[] middle, double[] top) {
  /** A stain reaches at least this many times as far as unstained events do. */
  private static final double STAINED = 3;

  /** A dye can be told from autofluorescence if this share of its light is unlike it. */
  private static final double DISTINCT = 0.1;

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

  /** The events of all controls that carry none of their dye, to stand in for an unstained one. */
  Optional<StainControl> borrowed(List<StainControl> controls, int[] holders) {
    List<StainControl> parts = new ArrayList<>();
    for (int detector = 0; detector < holders.length; detector++) {
      int own = detector;
      if (holders[own] >= 0) {
        StainControl control = controls.get(holders[own]);
        int[] rows = control.where(event -> reach(own, control.light()[own][event]) <= 1);
        if (control.isMixed(rows.length)) {
          parts.add(control.only(rows));
        }
      }
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(StainControl.joined(parts));
  }

  /**
   * For each event, a figure that rises with its dye and not with its own glow. Ranked by the dye's
   * detector, the brightest would be those that glow most, and their glow would pass for spillover.
   */
  float[] brightness(StainControl control, int own) {
    double[] dye = spectrum(control);
    double along = Products.dot(dye, middle) / Products.dot(middle, middle);
    double[] apart =
        IntStream.range(0, dye.length).mapToDouble(d -> dye[d] - along * middle[d]).toArray();
    if (!(Products.dot(apart, apart) > DISTINCT * Products.dot(dye, dye))) {
      return control.light()[own];
    }
    float[] brightness = new float[control.events()];
    for (int d = 0; d < apart.length; d++) {
      for (int event = 0; event < brightness.length; event++) {
        brightness[event] += (float) (apart[d] * control.light()[d][event]);
      }
    }
    return brightness;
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
