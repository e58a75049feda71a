package org.residua.engine.layout;

import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Hyperlog;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;

/** The scales that a user can give an axis, each by the values at its two ends. */
public enum AxisScale {
  LINEAR("Linear"),
  LOGARITHMIC("Logarithmic"),
  LOGICLE("Logicle (biexponential)"),
  ARCSINH("Arcsinh");

  private static final double DECADES = 4.5;

  private final String title;

  AxisScale(String title) {
    this.title = title;
  }

  public static AxisScale of(DisplayScale scale) {
    return switch (scale) {
      case Linear _ -> LINEAR;
      case Logarithmic _ -> LOGARITHMIC;
      case Arcsinh _ -> ARCSINH;
      case Logicle _, Hyperlog _ -> LOGICLE;
    };
  }

  public String title() {
    return title;
  }

  /**
   * The scale with these ends.
   *
   * @throws IllegalArgumentException with words for the user, if there is none
   */
  public DisplayScale between(double from, double to) {
    require(from < to, "The axis must end above its start.");
    return switch (this) {
      case LINEAR -> new Linear(from, to);
      case LOGARITHMIC -> {
        require(from > 0, "A logarithmic axis must start above 0.");
        yield new Logarithmic(to, StrictMath.log10(to / from));
      }
      case ARCSINH -> new Arcsinh(Math.max(Math.abs(from) / 3, (to - from) / 2000), from, to);
      case LOGICLE -> {
        require(
            from <= 0 && -from < to,
            "A logicle axis starts at or below 0, by less than its end lies above it.");
        yield logicle(from, to);
      }
    };
  }

  /** The wider its linear region, the lower a logicle starts. */
  private static Logicle logicle(double from, double to) {
    double narrow = 0;
    double wide = DECADES / 2;
    for (int step = 0; step < 50; step++) {
      double width = (narrow + wide) / 2;
      if (new Logicle(to, width, DECADES, 0).value(0) < from) {
        wide = width;
      } else {
        narrow = width;
      }
    }
    return new Logicle(to, narrow, DECADES, 0);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
