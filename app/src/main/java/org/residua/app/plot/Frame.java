package org.residua.app.plot;

/** Where a drawn plot's data lies: converts between places on its axes and surface units. */
public record Frame(Box area, Axis x, Axis y) {
  public double across(double place) {
    return area.left() + x.share(place) * area.width();
  }

  public double down(double place) {
    return area.bottom() - y.share(place) * area.height();
  }

  public double xAt(double across) {
    return x.place((across - area.left()) / area.width());
  }

  public double yAt(double down) {
    return y.place((area.bottom() - down) / area.height());
  }

  /** Like {@link #across}, but never outside the area. */
  double acrossWithin(double place) {
    return Math.clamp(across(place), area.left(), area.right());
  }

  /** Like {@link #down}, but never outside the area. */
  double downWithin(double place) {
    return Math.clamp(down(place), area.top(), area.bottom());
  }
}
