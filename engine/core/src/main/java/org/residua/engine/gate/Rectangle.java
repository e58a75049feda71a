package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A range on a histogram, a rectangle, or a box in more dimensions. */
public record Rectangle(List<Side> sides) implements Region {
  /** The places from {@code min} up to, but without, {@code max}. Either may be infinite. */
  public record Side(Dimension dimension, double min, double max) {
    public Side {
      if (Double.isNaN(min) || Double.isNaN(max)) {
        throw new IllegalArgumentException("the end of a range is not a number");
      }
    }

    /** Between two places in either order. An end that reaches a bound takes in the pile on it. */
    public static Side drawn(Dimension dimension, double from, double to) {
      double min = Math.min(from, to);
      double max = Math.max(from, to);
      return new Side(
          dimension,
          min <= dimension.lowest() ? Double.NEGATIVE_INFINITY : min,
          max >= dimension.highest() ? Double.POSITIVE_INFINITY : max);
    }
  }

  public Rectangle {
    sides = List.copyOf(sides);
    if (sides.isEmpty()) {
      throw new IllegalArgumentException("a rectangle needs an axis");
    }
  }

  public static Rectangle of(Side... sides) {
    return new Rectangle(List.of(sides));
  }

  @Override
  public List<Dimension> dimensions() {
    return sides.stream().map(Side::dimension).toList();
  }

  @Override
  public Rectangle moved(ToDoubleFunction<Dimension> distance) {
    return new Rectangle(
        sides.stream()
            .map(
                side -> {
                  double by = distance.applyAsDouble(side.dimension);
                  return new Side(side.dimension, side.min + by, side.max + by);
                })
            .toList());
  }

  @Override
  public Rectangle on(UnaryOperator<Dimension> axis) {
    return new Rectangle(
        sides.stream()
            .map(side -> new Side(axis.apply(side.dimension), side.min, side.max))
            .toList());
  }
}
