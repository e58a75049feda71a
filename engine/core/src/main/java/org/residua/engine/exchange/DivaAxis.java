package org.residua.engine.exchange;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Grain;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;

/**
 * One axis of a FACSDiva gate. Events beyond it are gated on its ends.
 *
 * @param place turns a saved coordinate into a place on the dimension
 */
record DivaAxis(Dimension dimension, DoubleUnaryOperator place) {
  private static final double RANGE = 262_144;
  private static final double DECADES = 4.5;

  /** A gate on a biexponential plot is saved in these channels. */
  private static final double SAVED_CHANNELS = 4_096;

  /** Diva's counts show that it gates on whole channels of a plot this wide, edges included. */
  private static final Grain PLOT = new Grain(256, false);

  private static final double CHANNEL = 1.0 / PLOT.channels();

  /** The end of a logarithmic axis is saved in single precision. */
  private static final double ON_THE_END = 1e-6;

  /**
   * Reads an axis.
   *
   * @param letter x or y
   * @param decades those of the experiment's logarithmic plots
   * @param ofCross whether the gate is part of a cross. Its parts share their edges, which on whole
   *     channels would count some events twice
   * @param unit what one of Diva's values is in the tube's
   */
  static DivaAxis of(
      XmlElement gate,
      String letter,
      String channel,
      Unmixing unmixing,
      double decades,
      double unit,
      boolean ofCross) {
    boolean scaled = "true".equals(gate.textOf("is_" + letter + "_parameter_scaled"));
    boolean log = "true".equals(gate.textOf("is_" + letter + "_parameter_log"));
    if (log && !scaled) {
      double top = RANGE - 1;
      return new DivaAxis(
          Dimension.of(channel, unmixing, new Logarithmic(top, decades)).piled(),
          saved -> {
            double at = 1 + (saved - StrictMath.log10(top)) / decades;
            return Math.abs(Math.abs(at - 0.5) - 0.5) < ON_THE_END ? Math.rint(at) : at;
          });
    }
    DisplayScale scale =
        log
            ? biexponential(gate.child(letter + "_parameter_scale_value").number())
            : new Linear(0, unit * RANGE);
    Grain grain = ofCross ? Grain.NONE : PLOT;
    return new DivaAxis(
        Dimension.of(channel, unmixing, scale).bounded(0, 1 - CHANNEL).grained(grain),
        saved -> grain.snap(saved / (scaled ? SAVED_CHANNELS : RANGE)));
  }

  /** Diva's scale value is how far below zero the axis reaches. */
  private static Logicle biexponential(double belowZero) {
    double width = (DECADES - StrictMath.log10(RANGE / Math.abs(belowZero))) / 2;
    return new Logicle(RANGE, Math.clamp(width, 0, DECADES / 2), DECADES, 0);
  }

  double[] places(XmlElement region, String letter) {
    return region
        .all("points", "point")
        .mapToDouble(point -> place.applyAsDouble(point.number(letter)))
        .toArray();
  }

  /** A range takes in the whole of its last channel. */
  Rectangle.Side side(double[] places) {
    DoubleSummaryStatistics ends = Arrays.stream(places).summaryStatistics();
    if (ends.getCount() < 2) {
      throw new IllegalArgumentException("its region has no extent");
    }
    Rectangle.Side drawn = Rectangle.Side.drawn(dimension, ends.getMin(), ends.getMax());
    double last = dimension.grain().equals(PLOT) ? CHANNEL : 0;
    return new Rectangle.Side(
        dimension.piled().grained(Grain.NONE), drawn.min(), drawn.max() + last);
  }
}
