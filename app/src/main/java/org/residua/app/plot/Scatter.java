package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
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
  public Scatter(String title, Axis x, Axis y, List<Dots> layers, List<Outline> gates) {
    this(title, x, y, layers, gates, "");
  }

  public Scatter(String title, Axis x, Axis y, List<Dots> layers) {
    this(title, x, y, layers, List.of());
  }

  public Scatter withAxes(Axis across, Axis up) {
    return new Scatter(title, across, up, layers, gates, note);
  }

  public Scatter noted(String words) {
    return new Scatter(title, x, y, layers, gates, words);
  }

  /** With these rows of the top layer's columns lit up over everything else. */
  public Scatter withSelection(BitSet rows) {
    if (rows.isEmpty() || layers.isEmpty()) {
      return this;
    }
    Dots top = layers.getLast();
    Dots lit = new Dots("", top.x(), top.y(), rows, Role.SELECTED, Dots.Style.RARE);
    return new Scatter(
        title, x, y, Stream.concat(layers.stream(), Stream.of(lit)).toList(), gates, note);
  }

  /** The rows drawn inside the outline, of all layers that share the top layer's columns. */
  @SuppressWarnings("ReferenceEquality") // The same array means the same events.
  public BitSet select(Outline outline) {
    BitSet rows = new BitSet();
    for (Dots dots : layers) {
      if (dots.x() == layers.getLast().x()) {
        rows.or(outline.select(dots, x, y));
      }
    }
    return rows;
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
      double[] across = new double[gate.x().length + 1];
      double[] down = new double[across.length];
      Arrays.setAll(across, i -> frame.acrossWithin(gate.x()[i % gate.x().length]));
      Arrays.setAll(down, i -> frame.downWithin(gate.y()[i % gate.y().length]));
      surface.stroke(across, down, new Pen(palette.ink(), 1));
    }
    return axes.finish(note);
  }
}
