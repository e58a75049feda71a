package org.residua.app.plot;

/** A rectangle on a {@link Surface}; y grows downward. */
public record Box(double left, double top, double width, double height) {
  public double right() {
    return left + width;
  }

  public double bottom() {
    return top + height;
  }

  public boolean contains(double x, double y) {
    return x >= left && x <= right() && y >= top && y <= bottom();
  }

  /** What remains inside the given margins, at least one unit each way. */
  public Box inset(double above, double after, double below, double before) {
    return new Box(
        left + before,
        top + above,
        Math.max(1, width - before - after),
        Math.max(1, height - above - below));
  }
}
