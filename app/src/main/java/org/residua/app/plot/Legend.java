package org.residua.app.plot;

import java.util.List;
import org.residua.app.plot.Surface.Lettering;

/** Names the colours and shapes of one plot or of a whole grid. */
public record Legend(List<Key> keys) {
  static final double ROW = 16;

  /** One name, with its colour and shape. */
  public record Key(String name, Ink role, Marker marker) {}

  /** Leaves out unnamed and repeated keys. */
  public Legend {
    keys = keys.stream().filter(key -> !key.name().isEmpty()).distinct().toList();
  }

  /** Draws from the top left of the box, wrapping at its right, and returns the height used. */
  public double draw(Surface surface, Box box, Palette palette) {
    Lettering type = new Lettering(10.5, false, palette.muted());
    double x = box.left();
    double y = box.top();
    for (Key key : keys) {
      String name = surface.fit(key.name(), type, box.width() - 13);
      double width = 13 + surface.width(name, type);
      if (x > box.left() && x + width > box.right()) {
        x = box.left();
        y += ROW;
      }
      key.marker().draw(surface, x + 4.5, y + 7, key.role().colour(palette), palette);
      surface.label(name, x + 13, y + 10.8, type, 0);
      x += width + 12;
    }
    return keys.isEmpty() ? 0 : y + ROW - box.top();
  }
}
