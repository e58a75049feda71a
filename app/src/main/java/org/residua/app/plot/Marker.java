package org.residua.app.plot;

import org.residua.app.plot.Surface.Pen;

/** The shape of a point on a chart. Shapes carry meaning where print has no colour. */
public enum Marker {
  NONE(0, 0, 0, false),
  DOT(16, 3.6, 0, false),
  RING(16, 3.6, 0, true),
  SQUARE(4, 4.6, Math.PI / 4, false),
  OPEN_SQUARE(4, 4.6, Math.PI / 4, true),
  DIAMOND(4, 5, 0, false),
  /** Points down: the value is somewhere below. */
  BELOW(3, 5.2, Math.PI / 2, true);

  private final int corners;
  private final double radius;
  private final double turn;
  private final boolean open;

  Marker(int corners, double radius, double turn, boolean open) {
    this.corners = corners;
    this.radius = radius;
    this.turn = turn;
    this.open = open;
  }

  void draw(Surface surface, double across, double down, int colour, Palette palette) {
    if (corners == 0) {
      return;
    }
    double[] x = new double[corners + 1];
    double[] y = new double[corners + 1];
    for (int i = 0; i <= corners; i++) {
      double angle = turn + 2 * Math.PI * i / corners;
      x[i] = across + radius * Math.cos(angle);
      y[i] = down + radius * Math.sin(angle);
    }
    surface.fill(x, y, open ? palette.paper() : colour);
    if (open) {
      surface.stroke(x, y, new Pen(colour, 1.4));
    }
  }
}
