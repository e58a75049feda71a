package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A shape that is drawn on axes. */
public sealed interface Region extends Shape
    permits Rectangle, Polygon, Ellipsoid, Quadrant, Outside {
  List<Dimension> dimensions();

  /** The same places, on the axes that are given for its own. */
  Region on(UnaryOperator<Dimension> axis);

  /** The same shape, moved along each of its axes by the distance given for that axis. */
  Region moved(ToDoubleFunction<Dimension> distance);
}
