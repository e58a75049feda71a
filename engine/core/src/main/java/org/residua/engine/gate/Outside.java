package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** Everything but a region. */
public record Outside(Region region) implements Region {
  @Override
  public List<Dimension> dimensions() {
    return region.dimensions();
  }

  @Override
  public Outside moved(ToDoubleFunction<Dimension> distance) {
    return new Outside(region.moved(distance));
  }

  @Override
  public Outside on(UnaryOperator<Dimension> axis) {
    return new Outside(region.on(axis));
  }
}
