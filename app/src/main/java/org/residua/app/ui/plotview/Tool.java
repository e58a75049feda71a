package org.residua.app.ui.plotview;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What dragging on a dot plot does. */
public enum Tool {
  LASSO("Lasso", Feather.EDIT_2),
  POLYGON("Polygon", Feather.HEXAGON),
  RECTANGLE("Rectangle", Feather.SQUARE),
  GATE("Gates", Feather.MOVE),
  ZOOM("Zoom", Feather.ZOOM_IN);

  private final String title;
  private final Feather icon;

  Tool(String title, Feather icon) {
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
    return title.substring(0, 1);
  }
}
