package org.residua.engine.layout;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Region;

/** Moves a whole gate, but leaves a side that holds the events piled on the end of an axis. */
public final class Sliding {
  private Sliding() {}

  public static Region of(Region region, ToDoubleFunction<Dimension> distance) {
    return region instanceof Polygon(Dimension x, Dimension y, List<Double> xs, List<Double> ys)
        ? new Polygon(
            x, y, slid(xs, x, distance.applyAsDouble(x)), slid(ys, y, distance.applyAsDouble(y)))
        : region.moved(distance);
  }

  private static List<Double> slid(List<Double> places, Dimension axis, double by) {
    return places.stream()
        .map(place -> place < axis.lowest() || place > axis.highest() ? place : place + by)
        .toList();
  }
}
