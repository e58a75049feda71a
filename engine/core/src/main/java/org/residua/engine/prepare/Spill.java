package org.residua.engine.prepare;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.PanelChannel;

/** Tells raw values from compensated ones: in raw ones, a channel rises in step with another. */
final class Spill {
  private static final int LEAST_CELLS = 200;

  private Spill() {}

  /** The plainest spill among the cells of one population, in words, if there is any. */
  static Optional<String> worst(Signals signals, int[] cells) {
    if (cells.length < LEAST_CELLS) {
      return Optional.empty();
    }
    List<PanelChannel> stains = signals.panel().markerChannels();
    Optional<String> worst = Optional.empty();
    double most = 0;
    for (PanelChannel source : stains) {
      float[] bright = signals.table().column(source.index());
      if (signals.level(bright, cells) < 2) {
        continue;
      }
      double[] marks = Columns.quantiles(Columns.pick(bright, cells), 0.25, 0.9);
      int[] low = Columns.filter(cells, event -> bright[event] <= marks[0]);
      int[] high = Columns.filter(cells, event -> bright[event] >= marks[1]);
      double run = Columns.median(bright, high) - Columns.median(bright, low);
      for (PanelChannel detector : stains) {
        float[] other = signals.table().column(detector.index());
        double rise = Columns.median(other, high) - Columns.median(other, low);
        // Markers also rise together with cell size, but by less than they scatter.
        double plainness = rise / Columns.spread(Columns.pick(other, low));
        boolean spills = rise > 0.04 * run && rise < run && plainness > 2.5;
        if (!detector.equals(source) && spills && plainness > most) {
          most = plainness;
          worst =
              Optional.of(
                  String.format(
                      Locale.ROOT,
                      "%.0f%% of %s shows in %s",
                      100 * rise / run,
                      source.use(),
                      detector.use()));
        }
      }
    }
    return worst;
  }
}
