package org.residua.app.ui.plotview;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What dragging on a dot plot does. */
public enum Tool {
  LASSO("Lasso", Feather.EDIT_2, "L"),
  POLYGON("Polygon", Feather.HEXAGON, "P"),
  RECTANGLE("Rectangle", Feather.SQUARE, "R"),
  ELLIPSE("Ellipse", Feather.CIRCLE, "Shift+E"),
  QUADRANT("Quadrants", Feather.CROSSHAIR, "Q"),
  GATE("Gates", Feather.MOVE, "G"),
  ZOOM("Zoom", Feather.ZOOM_IN, "Z");

  private final String title;
  private final Feather icon;

  private final String key;

  Tool(String title, Feather icon, String key) {
    this.key = key;
    this.title = title;
    this.icon = icon;
  }

  public String title() {
    return title;
  }

  public Ikon icon() {
    return icon;
  }

  /** The key that chooses it on the Case screen. */
  public String key() {
    return key;
  }
}
