package org.residua.app.plot;

import java.util.BitSet;
import java.util.List;

/**
 * A dot plot of every event.
 *
 * @param layers from the bottom up: put rare cells last
 * @param gates outlines drawn over the dots
 * @param note a word or two in the corner, such as which events these are
 */
public record Scatter(
    String title, Axis x, Axis y, List<Dots> layers, List<GateFigure> gates, String note)
    implements Plot {

  public Scatter(String title, Axis x, Axis y, List<Dots> layers) {
    this(title, x, y, layers, List.of(), "");
  }

  public Scatter withAxes(Axis across, Axis up) {
    return new Scatter(title, across, up, layers, gates, note);
  }

  public Scatter noted(String words) {
    return new Scatter(title, x, y, layers, gates, words);
  }

  /** These rows of the top layer's columns, as a selection shows them. */
  Dots lit(BitSet rows) {
    Dots top = layers.getLast();
    return new Dots("", top.x(), top.y(), rows, Ink.SELECTED, Dots.Style.RARE);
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
    PlotFrame axes = new PlotFrame(surface, box, palette, title, legend, x, y);
    Frame frame = axes.frame();
    surface.image(Rasteriser.paint(layers, frame, surface.pixelsPerUnit(), palette), frame.area());
    GateFigure.drawAll(gates, surface, frame, palette);
    return axes.finish(note);
  }
}
