package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * One of the four parts into which a cross divides a plot.
 *
 * @param cross names the cross; {@link Strategy#with} keeps its four parts together
 */
public record Quadrant(
    String cross, Dimension x, Dimension y, double atX, double atY, boolean right, boolean upper)
    implements Region {
  public Quadrant {
    Grids.finite(List.of(atX, atY));
  }

  /** Upper left, upper right, lower left and lower right. */
  public static List<Quadrant> four(
      String cross, Dimension x, Dimension y, double atX, double atY) {
    return List.of(
        new Quadrant(cross, x, y, atX, atY, false, true),
        new Quadrant(cross, x, y, atX, atY, true, true),
        new Quadrant(cross, x, y, atX, atY, false, false),
        new Quadrant(cross, x, y, atX, atY, true, false));
  }

  /** Such as "CD19+ CD5-". */
  public String title() {
    return x.signal().title() + (right ? "+ " : "- ") + y.signal().title() + (upper ? "+" : "-");
  }

  /** This part of the cross of another. */
  public Quadrant following(Quadrant other) {
    return new Quadrant(cross, other.x, other.y, other.atX, other.atY, right, upper);
  }

  public Rectangle rectangle() {
    return Rectangle.of(half(x, atX, right), half(y, atY, upper));
  }

  private static Rectangle.Side half(Dimension dimension, double at, boolean above) {
    return above
        ? new Rectangle.Side(dimension, at, Double.POSITIVE_INFINITY)
        : new Rectangle.Side(dimension, Double.NEGATIVE_INFINITY, at);
  }

  @Override
  public List<Dimension> dimensions() {
    return List.of(x, y);
  }

  @Override
  public Quadrant moved(ToDoubleFunction<Dimension> distance) {
    return new Quadrant(
        cross,
        x,
        y,
        atX + distance.applyAsDouble(x),
        atY + distance.applyAsDouble(y),
        right,
        upper);
  }

  @Override
  public Quadrant on(UnaryOperator<Dimension> axis) {
    return new Quadrant(cross, axis.apply(x), axis.apply(y), atX, atY, right, upper);
  }
}
