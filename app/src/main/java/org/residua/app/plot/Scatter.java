package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.app.plot.Surface.Pen;

/**
 * A dot plot of every event.
 *
 * @param layers from the bottom up: put rare cells last
 * @param gates outlines drawn over the dots
 * @param note a word or two in the corner, such as which events these are
 */
public record Scatter(
    String title, Axis x, Axis y, List<Dots> layers, List<Outline> gates, String note)
    implements Plot {
  /** An edge is drawn in steps, so that a zoom cuts it at the frame and does not bend it. */
  private static final int EDGE_STEPS = 48;

  public Scatter(String title, Axis x, Axis y, List<Dots> layers) {
    this(title, x, y, layers, List.of(), "");
  }

  public Scatter withAxes(Axis across, Axis up) {
    return new Scatter(title, across, up, layers, gates, note);
  }

  public Scatter noted(String words) {
    return new Scatter(title, x, y, layers, gates, words);
  }

  public Scatter withGate(Outline gate) {
    return new Scatter(title, x, y, layers, List.of(gate), note);
  }

  /** These rows of the top layer's columns, as a selection shows them. */
  Dots lit(BitSet rows) {
    Dots top = layers.getLast();
    return new Dots("", top.x(), top.y(), rows, Role.SELECTED, Dots.Style.RARE);
  }

  /** Those of the lit rows that lie inside the outline, whether or not a layer holds them. */
  public BitSet select(Outline outline, BitSet lit) {
    return layers.isEmpty() ? new BitSet() : outline.select(lit(lit), x, y);
  }

  /** The rows drawn inside the outline, of all layers that share the top layer's columns. */
  @SuppressWarnings("ReferenceEquality") // The same array means the same events.
  public BitSet select(Outline outline) {
    BitSet rows = new BitSet();
    for (Dots dots : layers) {
      if (dots.x() == layers.getLast().x()) {
        rows.or(dots.rows());
      }
    }
    return select(outline, rows);
  }

  @Override
  public String description() {
    return (title.isEmpty() ? "" : title + ": ") + y.label() + " against " + x.label();
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Legend legend =
        new Legend(
            layers.stream().map(d -> new Legend.Key(d.name(), d.role(), Marker.DOT)).toList());
    Axes axes = new Axes(surface, box, palette, title, legend, x, y);
    Frame frame = axes.frame();
    surface.image(Rasteriser.paint(layers, frame, surface.pixelsPerUnit(), palette), frame.area());
    for (Outline gate : gates) {
      double[] across = new double[gate.x().length * EDGE_STEPS + 1];
      double[] down = new double[across.length];
      Arrays.setAll(across, i -> frame.acrossWithin(along(gate.x(), i)));
      Arrays.setAll(down, i -> frame.downWithin(along(gate.y(), i)));
      surface.stroke(across, down, new Pen(Palette.translucent(palette.ink(), 0.7), 1));
    }
    return axes.finish(note);
  }

  private static double along(double[] corners, int step) {
    double from = corners[step / EDGE_STEPS % corners.length];
    double to = corners[(step / EDGE_STEPS + 1) % corners.length];
    return from + (to - from) * (step % EDGE_STEPS) / EDGE_STEPS;
  }
}
