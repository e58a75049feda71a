package org.residua.app.plot;

import java.util.List;
import java.util.Locale;
import org.residua.app.plot.Surface.Lettering;

/**
 * A table of signed values as colours, the first row at the top. A missing value stays blank.
 *
 * @param limit the size of a value that gets the full colour
 * @param low what a negative value means, for the legend
 * @param high what a positive one means
 */
public record HeatMap(
    String title,
    List<String> rows,
    List<String> columns,
    double[][] values,
    double limit,
    String low,
    String high)
    implements Plot {
  @Override
  public String description() {
    return title;
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Axis x = Axis.columns(columns);
    Legend legend =
        new Legend(
            List.of(
                new Legend.Key(low, Ink.PRIMARY, Marker.SQUARE),
                new Legend.Key(high, Ink.SECONDARY, Marker.SQUARE)));
    PlotFrame axes = new PlotFrame(surface, box, palette, title, legend, x, Axis.rows(rows));
    Frame frame = axes.frame();
    double width = frame.area().width() / columns.size();
    double height = frame.area().height() / rows.size();
    Lettering type = new Lettering(9.5, false, palette.ink());
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < columns.size(); column++) {
        double value = values[row][column];
        if (!Double.isNaN(value)) {
          int hue = (value < 0 ? Ink.PRIMARY : Ink.SECONDARY).colour(palette);
          int share = (int) (170 * Math.min(1, Math.abs(value) / limit));
          Box cell = new Box(frame.across(column - 0.5), frame.down(0.5 - row), width, height);
          surface.rectangle(
              cell.inset(0.5, 0.5, 0.5, 0.5), Palette.blend(palette.paper(), hue, share));
          if (height >= 13 && width >= 30) {
            String text =
                Math.abs(value) < 0.05
                    ? "0"
                    : String.format(Locale.ROOT, "%+.1f", value).replace('-', '−');
            surface.label(text, frame.across(column), frame.down(-row) + 3.4, type, 0.5);
          }
        }
      }
    }
    return axes.finish();
  }
}
