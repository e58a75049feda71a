package org.residua.app.plot;

import java.util.BitSet;

/** A plot in pixels, which a selection can light up without the other events being drawn again. */
public record Drawing(Order order, Raster raster, Frame frame) {
  /** What to draw: a size in units, with {@code scale} pixels to the unit. */
  public record Order(Plot plot, double width, double height, double scale, Palette palette) {
    public Drawing draw() {
      Picture picture = new Picture(width, height, scale, palette);
      return new Drawing(this, picture.raster(), picture.draw(plot));
    }
  }

  /** The pixels with these rows of a dot plot lit up. The drawing itself stays as it is. */
  public Raster lit(BitSet rows) {
    if (rows.isEmpty() || !(order.plot() instanceof Scatter dots) || dots.layers().isEmpty()) {
      return raster;
    }
    return Rasteriser.over(raster, dots.lit(rows), frame, order.scale(), order.palette());
  }
}
