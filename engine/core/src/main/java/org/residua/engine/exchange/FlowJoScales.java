package org.residua.engine.exchange;

import java.util.Optional;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;

/** The scales of a FlowJo workspace. */
final class FlowJoScales {
  /** FlowJo tabulates its biexponential scale at this many steps. */
  private static final double STEPS = 4_096;

  private FlowJoScales() {}

  /**
   * The scale that an element describes, if it is known.
   *
   * @param unit what one of FlowJo's values is in the tube's
   */
  static Optional<DisplayScale> read(XmlElement scale, double unit) {
    return switch (scale.name()) {
      case "linear" ->
          Optional.of(
              new Linear(unit * scale.number("minRange", 0), unit * scale.number("maxRange")));
      case "log" -> {
        double decades = scale.number("decades");
        yield Optional.of(
            new Logarithmic(unit * scale.number("offset") * StrictMath.pow(10, decades), decades));
      }
      case "biex" ->
          Optional.of(
              biex(
                  unit * scale.number("maxRange"),
                  scale.number("width"),
                  scale.number("pos"),
                  scale.number("neg", 0)));
      default -> StandardScales.read(scale, unit);
    };
  }

  /**
   * FlowJo's biexponential curve is a logicle, but with its zero moved onto a step of the table,
   * and a top that falls somewhat short of the range that it names.
   */
  static Logicle biex(double range, double widthBasis, double positive, double negative) {
    double width = StrictMath.log10(Math.max(1, Math.abs(widthBasis))) / 2;
    double below = Math.max(0, negative) + width;
    double zero = Math.min(0.5, Math.floor(STEPS * below / (below + positive - width)) / STEPS);
    double decades = zero > 0 ? below / zero : positive - width;
    // The table's last step lies one short of the curve's end.
    double shrink = STEPS / (STEPS + 1);
    double span = decades * shrink;
    double linear = Math.min(width * shrink, zero * span);
    double extra = Math.min(zero * span - linear, Math.nextDown(span / 2 - linear));
    Logicle unit = new Logicle(1, linear, span - extra, Math.max(0, extra));
    // Far above the linear region a value is range * 10^(span * position - decades).
    double far = 3;
    double top = range * StrictMath.pow(10, span * far - decades) / unit.value(far);
    return new Logicle(top, linear, span - extra, Math.max(0, extra));
  }
}
