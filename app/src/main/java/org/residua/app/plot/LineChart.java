package org.residua.app.plot;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.app.plot.Surface.Lettering;
import org.residua.app.plot.Surface.Pen;

/** Lines and points, all given as places on the axes (logarithms, on a log axis). */
public record LineChart(String title, Axis x, Axis y, List<Series> series, List<Rule> rules)
    implements Plot {
  /** Points, joined or not; an empty name leaves them out of the legend. */
  public record Series(
      String name, double[] x, double[] y, Ink role, boolean joined, Marker marker) {
    /** A plain line. */
    public Series(String name, double[] x, double[] y, Ink role) {
      this(name, x, y, role, true, Marker.NONE);
    }
  }

  /** A dashed, labelled line across the chart: upright at a place on x, or level at one on y. */
  public record Rule(String label, double at, boolean upright) {}

  @Override
  public String description() {
    return title.isEmpty() ? y.label() + " against " + x.label() : title;
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Legend legend = new Legend(series.stream().map(LineChart::key).toList());
    PlotFrame axes = new PlotFrame(surface, box, palette, title, legend, x, y);
    axes.grid(false, true);
    Frame frame = axes.frame();
    for (Rule rule :
        rules.stream().sorted(Comparator.comparing(each -> !each.upright())).toList()) {
      drawRule(rule, surface, frame, palette);
    }
    for (Series line : series) {
      int[] known =
          IntStream.range(0, line.x().length).filter(i -> !Double.isNaN(line.y()[i])).toArray();
      double[] across =
          Arrays.stream(known).mapToDouble(i -> frame.acrossWithin(line.x()[i])).toArray();
      double[] down =
          Arrays.stream(known).mapToDouble(i -> frame.downWithin(line.y()[i])).toArray();
      int colour = line.role().colour(palette);
      if (line.joined() && known.length > 1) {
        surface.stroke(across, down, new Pen(colour, 1.6));
      }
      for (int i = 0; i < known.length; i++) {
        line.marker().draw(surface, across[i], down[i], colour, palette);
      }
    }
    return axes.finish();
  }

  private static Legend.Key key(Series line) {
    return new Legend.Key(
        line.name(), line.role(), line.marker() == Marker.NONE ? Marker.DOT : line.marker());
  }

  private void drawRule(Rule rule, Surface surface, Frame frame, Palette palette) {
    Pen pen = new Pen(palette.muted(), 0.9, 3.5);
    Lettering type = new Lettering(9.5, false, palette.muted());
    Box area = frame.area();
    if (rule.upright()) {
      double at = frame.acrossWithin(rule.at());
      double next =
          rules.stream()
              .filter(other -> other.upright() && other.at() > rule.at())
              .mapToDouble(other -> frame.acrossWithin(other.at()))
              .min()
              .orElse(area.right());
      surface.line(at, area.top(), at, area.bottom(), pen);
      boolean cramped = next - at < Math.min(60, surface.width(rule.label(), type) + 8);
      if (cramped) {
        String label = surface.fit(rule.label(), type, area.height() - 8);
        surface.text(label, at - 4, area.top() + 4 + surface.width(label, type), type, true);
      } else {
        surface.label(
            surface.fit(rule.label(), type, next - at - 6), at + 4, area.top() + 11, type, 0);
      }
    } else {
      double at = frame.downWithin(rule.at());
      surface.line(area.left(), at, area.right(), at, pen);
      double baseline = Math.max(area.top() + 11, at - 3.5);
      // On paper, so that no upright rule strikes it through.
      surface.rectangle(
          new Box(area.left() + 4, baseline - 9, surface.width(rule.label(), type), 11),
          palette.paper());
      surface.label(rule.label(), area.left() + 4, baseline, type, 0);
    }
  }
}
