package org.residua.app.plot;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Opaque ARGB pixels, row by row from the top. */
public final class Raster {
  private final BufferedImage image;

  public Raster(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  public int width() {
    return image.getWidth();
  }

  public int height() {
    return image.getHeight();
  }

  /** The pixels themselves, not a copy. */
  public int[] pixels() {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  /** The same pixels, for the libraries that write PNG and PDF. */
  public BufferedImage image() {
    return image;
  }

  /** Copies another raster with its top left corner here. What falls outside is left out. */
  void paste(Raster other, int left, int top) {
    int from = Math.max(0, left);
    int span = Math.min(width(), left + other.width()) - from;
    int[] source = other.pixels();
    int[] target = pixels();
    for (int row = Math.max(0, top);
        span > 0 && row < Math.min(height(), top + other.height());
        row++) {
      System.arraycopy(
          source, (row - top) * other.width() + from - left, target, row * width() + from, span);
    }
  }
}
