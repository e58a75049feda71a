package org.residua.engine.scale;

import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;
import org.residua.fcs.ValueScale;

/**
 * The usual axis of each channel. It follows the channel's range, so it holds from case to case.
 */
public final class Scales {
  private static final double LINEAR_WIDTH = 1;
  private static final double DECADES = 4.5;

  private Scales() {}

  /** Logicle for linear fluorescence, and linear for the rest: nothing is transformed twice. */
  public static DisplayScale of(EventTable table, Panel panel, int channel) {
    boolean fluorescence = panel.fluorescence().contains(channel);
    boolean scatter = panel.channel(channel).role().isScatter();
    ValueScale values = table.scale();
    float[] sample = table.events() == 0 ? new float[1] : table.sortedSample(channel);
    double bulk = sample[(int) (0.99 * (sample.length - 1))];
    if (values.isDisplay() && (fluorescence || (scatter && bulk < 2.0 * values.top()))) {
      return new Linear(0, values.top());
    }
    boolean transformed = values.kind() == ValueScale.Kind.TRANSFORMED;
    if (!(fluorescence || scatter) || (transformed && (fluorescence || bulk < 20))) {
      double bottom = Math.floor(Math.min(0, sample[0]));
      double top = Math.ceil(sample[sample.length - 1]);
      return new Linear(bottom, top > bottom ? top : bottom + Math.max(1, -bottom));
    }
    // Converters often leave a range that has nothing to do with the values.
    double range = table.channels().get(channel).range();
    double top = bulk > 2 * range ? Math.scalb(1.0, Math.getExponent(bulk) + 1) : range;
    return fluorescence ? new Logicle(top, LINEAR_WIDTH, DECADES, 0) : new Linear(0, top);
  }
}
