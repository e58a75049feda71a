package org.residua.engine.prepare;

import java.util.Optional;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;

/** A compensated table's columns by what they measure. The panel has both scatters. */
record Signals(EventTable table, Panel panel, MarkerScale scale) {
  int events() {
    return table.events();
  }

  float[] forward() {
    return table.column(panel.forwardScatter().orElseThrow());
  }

  float[] side() {
    return table.column(panel.sideScatter().orElseThrow());
  }

  Optional<float[]> marker(String marker) {
    return panel.indexOf(marker).stream().mapToObj(table::column).findFirst();
  }

  /** A column's values at some rows, in model units. */
  float[] levels(float[] column, int[] rows) {
    return scale.apply(Columns.pick(column, rows));
  }

  /** The median of some rows, in model units. */
  double level(float[] column, int[] rows) {
    return scale.apply(Columns.median(column, rows));
  }
}
