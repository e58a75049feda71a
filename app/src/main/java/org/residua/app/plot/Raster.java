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
}
