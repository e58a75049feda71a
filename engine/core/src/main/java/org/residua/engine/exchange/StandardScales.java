package org.residua.engine.exchange;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Hyperlog;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;

/** The scales of Gating-ML 2.0, which FlowJo writes under the same names. */
final class StandardScales {
  private static final double LN_10 = StrictMath.log(10);

  /** A scale as the standard spells it. */
  record Spelt(String element, SequencedMap<String, Double> parameters) {
    static Spelt of(String element, String letters, double... values) {
      SequencedMap<String, Double> parameters = new LinkedHashMap<>();
      for (int i = 0; i < values.length; i++) {
        parameters.put(letters.substring(i, i + 1), values[i] + 0.0);
      }
      return new Spelt(element, parameters);
    }
  }

  private StandardScales() {}

  /**
   * The scale that an element describes, if it is one of the standard's.
   *
   * @param unit what one of the file's values is in the tube's
   */
  static Optional<DisplayScale> read(XmlElement scale, double unit) {
    return Optional.ofNullable(
        switch (scale.name()) {
          case "flin" -> new Linear(0 - unit * scale.number("A"), unit * scale.number("T"));
          case "flog" -> new Logarithmic(unit * scale.number("T"), scale.number("M"));
          case "fasinh" -> arcsinh(unit * scale.number("T"), scale.number("M"), scale.number("A"));
          case "logicle" ->
              new Logicle(
                  unit * scale.number("T"),
                  scale.number("W"),
                  scale.number("M"),
                  scale.number("A"));
          case "hyperlog" ->
              new Hyperlog(
                  unit * scale.number("T"),
                  scale.number("W"),
                  scale.number("M"),
                  scale.number("A"));
          default -> null;
        });
  }

  private static Arcsinh arcsinh(double top, double decades, double extraNegative) {
    double cofactor = top / StrictMath.sinh(decades * LN_10);
    return new Arcsinh(cofactor, 0 - cofactor * StrictMath.sinh(extraNegative * LN_10), top);
  }

  /**
   * The same curve between ends that the standard allows: from zero or below, and no further below
   * than above.
   */
  static DisplayScale allowed(DisplayScale scale) {
    return switch (scale) {
      case Linear(double bottom, double top) when bottom > 0 || -bottom > top ->
          new Linear(0, Math.max(top, -bottom));
      case Arcsinh(double cofactor, double bottom, double top) when bottom > 0 || -bottom > top ->
          new Arcsinh(cofactor, 0, Math.max(top, -bottom));
      default -> scale;
    };
  }

  static Spelt spell(DisplayScale scale) {
    return switch (scale) {
      case Linear line -> Spelt.of("flin", "TA", line.top(), -line.bottom());
      case Logarithmic log -> Spelt.of("flog", "TM", log.top(), log.decades());
      case Arcsinh curve -> {
        DisplayScale bend = Arcsinh.unstretched(curve.cofactor());
        yield Spelt.of(
            "fasinh",
            "TMA",
            curve.top(),
            bend.position(curve.top()) / LN_10,
            -bend.position(curve.bottom()) / LN_10);
      }
      case Logicle curve ->
          Spelt.of(
              "logicle",
              "TWMA",
              curve.top(),
              curve.width(),
              curve.decades(),
              curve.extraNegative());
      case Hyperlog curve ->
          Spelt.of(
              "hyperlog",
              "TWMA",
              curve.top(),
              curve.width(),
              curve.decades(),
              curve.extraNegative());
    };
  }
}
