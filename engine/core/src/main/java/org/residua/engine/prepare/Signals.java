package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;

/** A compensated table's columns by what they measure. The panel has both scatters. */
record Signals(EventTable table, Panel panel, MarkerScale scale) {
  int events() {
    return table.events();
  }

  /** These events alone. */
  Signals rows(int[] picked) {
    return new Signals(table.rows(picked), panel, scale);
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

  /**
   * With a display scale's zero where T cells lie in the markers that they lack. The first guess at
   * it moves with the amount of debris.
   */
  Signals zeroedOn(Lymphocytes lymphocytes) {
    int[] tCells = Columns.draw(lymphocytes.tCells(), 4000);
    double[] unstained =
        panel.markerChannels().stream()
            .filter(channel -> Collections.disjoint(channel.markers(), Lymphocytes.T_MARKERS))
            .mapToDouble(channel -> Columns.median(table.column(channel.index()), tCells))
            .sorted()
            .toArray();
    if (scale.linear() || tCells.length < 30 || unstained.length < 3) {
      return this;
    }
    // Short of the median, since some of these may be on some T cells after all.
    double zero = Columns.median(Arrays.copyOf(unstained, unstained.length - unstained.length / 4));
    return new Signals(table, panel, new MarkerScale(false, zero, scale.unit()));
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
