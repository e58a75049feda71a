package org.residua.app.report;

/** A paper size, in the hundredths of an inch that pages and plots are laid out in. */
public enum Paper {
  A4(826.77, 1169.29),
  LETTER(850, 1100);

  /** PDF points to the unit. */
  static final float POINTS = 0.72f;

  private final double width;
  private final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }
}
