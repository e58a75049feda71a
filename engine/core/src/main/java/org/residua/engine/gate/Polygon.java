package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A polygon or a lasso, with its edges. Where it crosses itself, what it covers twice is outside.
 *
 * @param xs the corners' places on {@code x}
 * @param ys their places on {@code y}
 */
public record Polygon(Dimension x, Dimension y, List<Double> xs, List<Double> ys)
    implements Region {
  public static final int MOST_CORNERS = 10_000;

  public Polygon {
    xs = Grids.finite(xs);
    ys = Grids.finite(ys);
    if (xs.size() != ys.size() || xs.size() < 3 || xs.size() > MOST_CORNERS) {
      throw new IllegalArgumentException("a polygon needs from 3 to 10,000 corners");
    }
  }

  public static Polygon of(Dimension x, Dimension y, double[] xs, double[] ys) {
    return new Polygon(x, y, Grids.list(xs), Grids.list(ys));
  }

  @Override
  public List<Dimension> dimensions() {
    return List.of(x, y);
  }

  @Override
  public Polygon moved(ToDoubleFunction<Dimension> distance) {
    double across = distance.applyAsDouble(x);
    double up = distance.applyAsDouble(y);
    return new Polygon(
        x,
        y,
        xs.stream().map(place -> place + across).toList(),
        ys.stream().map(place -> place + up).toList());
  }

  @Override
  public Polygon on(UnaryOperator<Dimension> axis) {
    return new Polygon(axis.apply(x), axis.apply(y), xs, ys);
  }
}
