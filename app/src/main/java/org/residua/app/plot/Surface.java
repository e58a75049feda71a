package org.residua.app.plot;

/**
 * What a plot is drawn on. The origin is at the top left, colours are ARGB, and plots are designed
 * for units the size of a screen pixel: a page should scale them by about 0.7.
 */
public interface Surface {
  /** How a line is drawn; {@code dash} is the length of a dash and of a gap, or 0 for solid. */
  record Pen(int colour, double width, double dash) {
    public Pen(int colour, double width) {
      this(colour, width, 0);
    }
  }

  /** How text is set. */
  record Lettering(double size, boolean bold, int colour) {}

  /** How many pixels of a raster cover one unit, each way. Two suits print. */
  double pixelsPerUnit();

  /** Draws an open line through the points. */
  void stroke(double[] x, double[] y, Pen pen);

  /** Fills the polygon with these corners; the colour may be translucent. */
  void fill(double[] x, double[] y, int colour);

  /** Stretches an opaque raster over the box. */
  void image(Raster raster, Box box);

  /** Sets text from the start of its baseline; {@code upward} text reads from bottom to top. */
  void text(String text, double x, double y, Lettering type, boolean upward);

  double width(String text, Lettering type);

  default void line(double x1, double y1, double x2, double y2, Pen pen) {
    stroke(new double[] {x1, x2}, new double[] {y1, y2}, pen);
  }

  default void rectangle(Box box, int colour) {
    fill(
        new double[] {box.left(), box.right(), box.right(), box.left()},
        new double[] {box.top(), box.top(), box.bottom(), box.bottom()},
        colour);
  }

  /** Sets level text with the given share of its width, from 0 to 1, to the left of x. */
  default void label(String text, double x, double y, Lettering type, double anchor) {
    text(text, x - anchor * width(text, type), y, type, false);
  }

  /** The text, cut short with an ellipsis where it is wider than the room. */
  default String fit(String text, Lettering type, double room) {
    String fitted = text;
    for (int end = text.length() - 1; end > 0 && width(fitted, type) > room; end--) {
      fitted = text.substring(0, end).stripTrailing() + "…";
    }
    return fitted;
  }
}
