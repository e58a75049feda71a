package org.residua.app.plot;

import java.util.List;
import org.residua.app.plot.Surface.Pen;

/** Level bars from zero, in one group for each category, the first at the top. */
public record BarChart(String title, Axis x, List<String> categories, List<Bars> series)
    implements Plot {
  /** One value for each category; an empty name leaves it out of the legend. */
  public record Bars(String name, double[] values, Ink role) {}

  @Override
  public String description() {
    return title.isEmpty() ? x.label() : title;
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Legend legend =
        new Legend(
            series.stream().map(s -> new Legend.Key(s.name(), s.role(), Marker.SQUARE)).toList());
    PlotFrame axes = new PlotFrame(surface, box, palette, title, legend, x, Axis.rows(categories));
    axes.grid(true, false);
    Frame frame = axes.frame();
    double zero = frame.acrossWithin(0);
    double thickness =
        Math.min(18, 0.74 * frame.area().height() / Math.max(1, categories.size() * series.size()));
    for (int s = 0; s < series.size(); s++) {
      Bars bars = series.get(s);
      for (int row = 0; row < categories.size(); row++) {
        if (!Double.isNaN(bars.values()[row])) {
          double end = frame.acrossWithin(bars.values()[row]);
          double top = frame.down(-row) + (s - series.size() / 2.0) * thickness;
          surface.rectangle(
              new Box(Math.min(zero, end), top, Math.abs(end - zero), thickness),
              bars.role().colour(palette));
        }
      }
    }
    surface.line(zero, frame.area().top(), zero, frame.area().bottom(), new Pen(palette.rule(), 1));
    return axes.finish();
  }
}
