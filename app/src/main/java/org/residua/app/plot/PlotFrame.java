package org.residua.app.plot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.residua.app.plot.Ruler.Tick;
import org.residua.app.plot.Surface.Lettering;
import org.residua.app.plot.Surface.Pen;

/** Lays out and draws what every plot has around its data: title, legend, ticks and labels. */
final class PlotFrame {
  private static final double LABEL_ROOM = 16;

  private final Surface surface;
  private final Palette palette;
  private final Lettering small;
  private final Lettering strong;
  private final Frame frame;
  private final Box box;
  private final List<Tick> across;
  private final List<Tick> down;

  /** Whether the labels along the bottom read upward. */
  private final boolean upright;

  /** Draws the title and legend, and settles where the data goes. */
  PlotFrame(
      Surface surface, Box box, Palette palette, String title, Legend legend, Axis x, Axis y) {
    this.surface = surface;
    this.palette = palette;
    this.box = box;
    small = new Lettering(9.5, false, palette.muted());
    strong = new Lettering(11, true, palette.ink());
    double top = 6;
    if (!title.isEmpty()) {
      Lettering type = new Lettering(12, true, palette.ink());
      surface.label(
          surface.fit(title, type, box.width() - 8), box.left() + 4, box.top() + 15, type, 0);
      top = 23;
    }
    top += legend.draw(surface, box.inset(top - 2, 4, 0, 4), palette);
    double below = 17 + (x.label().isEmpty() ? 0 : LABEL_ROOM);
    down = ticks(y, (box.height() - top - below) / 42);
    double widest = widest(down);
    // A floor on the margin lines up the plots of a grid, whatever their ticks say.
    double before =
        (down.isEmpty() ? 8 : Math.clamp(widest, 24, Math.max(24, box.width() * 0.4)) + 7);
    List<Tick> names = x.ruler() instanceof Ruler.Names ? ticks(x, 0) : List.of();
    upright = (widest(names) + 4) * names.size() > box.width() - before - 11;
    if (upright) {
      below = Math.min(widest(names), box.height() * 0.3) + 9;
    }
    Box area = box.inset(top, 9, below, before + (y.label().isEmpty() ? 2 : LABEL_ROOM));
    frame = new Frame(snapped(area, surface.pixelsPerUnit()), x, y);
    across = ticks(x, area.width() / 62);
  }

  Frame frame() {
    return frame;
  }

  /** Faint lines at the labelled ticks, to be drawn under the data. */
  void grid(boolean plumb, boolean level) {
    Pen pen = new Pen(palette.grid(), 1);
    Box area = frame.area();
    for (Tick tick : plumb ? labelled(across) : List.<Tick>of()) {
      double at = crisp(frame.across(tick.at()));
      surface.line(at, area.top(), at, area.bottom(), pen);
    }
    for (Tick tick : level ? labelled(down) : List.<Tick>of()) {
      double at = crisp(frame.down(tick.at()));
      surface.line(area.left(), at, area.right(), at, pen);
    }
  }

  Frame finish() {
    return finish("");
  }

  /** Draws the border, ticks and labels, just outside the data so that they hide none of it. */
  Frame finish(String note) {
    Box area = frame.area().inset(-0.5, -0.5, -0.5, -0.5);
    Pen pen = new Pen(palette.rule(), 1);
    surface.stroke(
        new double[] {area.left(), area.right(), area.right(), area.left(), area.left()},
        new double[] {area.top(), area.top(), area.bottom(), area.bottom(), area.top()},
        pen);
    for (Tick tick : across) {
      double at = crisp(frame.across(tick.at()));
      surface.line(at, area.bottom(), at, area.bottom() + length(tick), pen);
    }
    for (Tick tick : down) {
      double at = crisp(frame.down(tick.at()));
      surface.line(area.left() - length(tick), at, area.left(), at, pen);
    }
    labelBottom(area.bottom());
    double room = area.left() - box.left() - 6;
    for (Tick tick : spaced(down, t -> frame.down(t.at()), _ -> 10)) {
      String label = surface.fit(tick.label(), small, room);
      surface.label(label, area.left() - 6, frame.down(tick.at()) + 3.4, small, 1);
    }
    surface.label(note, box.left() + 4, box.bottom() - 4.5, small, 0);
    double free = note.isEmpty() ? box.left() : box.left() + 10 + surface.width(note, small);
    String xLabel = surface.fit(frame.x().label(), strong, box.right() - free);
    double centred = area.left() + (area.width() - surface.width(xLabel, strong)) / 2;
    surface.label(xLabel, Math.max(free, centred), box.bottom() - 4.5, strong, 0);
    String yLabel = surface.fit(frame.y().label(), strong, area.height() + 10);
    double start = area.top() + (area.height() + surface.width(yLabel, strong)) / 2;
    surface.text(yLabel, box.left() + 12.5, start, strong, true);
    return frame;
  }

  private void labelBottom(double edge) {
    if (upright) {
      for (Tick tick : spaced(across, t -> frame.across(t.at()), _ -> 9)) {
        String label = surface.fit(tick.label(), small, box.bottom() - edge - 7);
        surface.text(
            label,
            frame.across(tick.at()) + 3.4,
            edge + 6 + surface.width(label, small),
            small,
            true);
      }
    } else {
      for (Tick tick : spaced(across, this::centre, t -> width(t) + 4)) {
        surface.label(tick.label(), centre(tick), edge + 13.5, small, 0.5);
      }
    }
  }

  private double widest(List<Tick> ticks) {
    return ticks.stream().mapToDouble(this::width).max().orElse(0);
  }

  private double centre(Tick tick) {
    return Math.min(frame.across(tick.at()), box.right() - width(tick) / 2 - 1);
  }

  /** The labels that do not collide. Zero comes first, as a logicle axis crowds around it. */
  private static List<Tick> spaced(
      List<Tick> ticks, ToDoubleFunction<Tick> centre, ToDoubleFunction<Tick> size) {
    List<Tick> candidates = new ArrayList<>(labelled(ticks));
    candidates.sort(Comparator.comparing(tick -> !tick.label().equals("0")));
    List<Tick> kept = new ArrayList<>();
    for (Tick tick : candidates) {
      if (kept.stream()
          .allMatch(
              other ->
                  2 * Math.abs(centre.applyAsDouble(tick) - centre.applyAsDouble(other))
                      >= size.applyAsDouble(tick) + size.applyAsDouble(other))) {
        kept.add(tick);
      }
    }
    return kept;
  }

  private static List<Tick> ticks(Axis axis, double wanted) {
    return axis.ruler().ticks(axis.min(), axis.max(), (int) Math.clamp(wanted, 3, 10)).stream()
        .filter(tick -> Math.abs(axis.share(tick.at()) - 0.5) <= 0.500001)
        .toList();
  }

  private static List<Tick> labelled(List<Tick> ticks) {
    return ticks.stream().filter(tick -> !tick.label().isEmpty()).toList();
  }

  private double width(Tick tick) {
    return tick.label().isEmpty() ? 0 : surface.width(tick.label(), small);
  }

  private static double length(Tick tick) {
    return tick.label().isEmpty() ? 2 : 4;
  }

  private static double crisp(double at) {
    return Math.floor(at) + 0.5;
  }

  /** On whole pixels, so that a raster is copied and not resampled. */
  private static Box snapped(Box box, double scale) {
    return new Box(
        Math.rint(box.left() * scale) / scale,
        Math.rint(box.top() * scale) / scale,
        Math.ceil(box.width() * scale) / scale,
        Math.ceil(box.height() * scale) / scale);
  }
}
