package org.residua.engine.scale;

import java.util.List;

/**
 * Maps values to positions on an axis that runs from 0 to 1. Values off the axis get positions off
 * it too. Results have the same bits on any machine, warm or cold, with any number of threads.
 */
public sealed interface DisplayScale permits Linear, Arcsinh, Logicle {
  double position(double value);

  double value(double position);

  /** A new column of positions, each within a few millionths of {@link #position}. */
  float[] positions(float[] values);

  /** In rising order. */
  List<Tick> ticks();
}
