package org.residua.engine.gate;

import org.residua.engine.scale.Linear;

/**
 * A tube's events along one axis of a gate: quickly to within a known error, and exactly for the
 * few that lie that close to an edge.
 *
 * @param column what becomes a position by {@code (column - offset) * slope}
 */
record Places(
    Dimension dimension,
    float[] values,
    float[] column,
    double offset,
    double slope,
    double error) {
  private static final double TABLE_ERROR = 2e-5;

  static Places of(Readout tube, Dimension dimension) {
    float[] values = tube.values(dimension);
    double grain = dimension.grain().reach();
    if (dimension.scale() instanceof Linear line) {
      double span = line.top() - line.bottom();
      return new Places(dimension, values, values, line.bottom(), 1 / span, 1e-9 + grain);
    }
    return new Places(dimension, values, tube.positions(dimension), 0, 1, TABLE_ERROR + grain);
  }

  double roughly(int row) {
    double position = (column[row] - offset) * slope;
    if (position < dimension.lowest()) {
      return dimension.lowest();
    }
    return position > dimension.highest() ? dimension.highest() : position;
  }

  double exactly(int row) {
    return dimension.place(values[row]);
  }
}
