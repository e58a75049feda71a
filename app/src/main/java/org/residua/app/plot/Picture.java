package org.residua.app.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** A surface of pixels, for the screen and for PNG files. It needs no display and any thread. */
public final class Picture implements Surface {
  private static final Font REGULAR = load(Typeface.REGULAR);
  private static final Font BOLD = load(Typeface.BOLD);

  private final Raster raster;
  private final Graphics2D graphics;
  private final double scale;
  private final Box box;
  private final Palette palette;

  /** Blank paper of a size in units, with {@code scale} pixels to the unit. */
  public Picture(double width, double height, double scale, Palette palette) {
    this.scale = scale;
    this.palette = palette;
    box = new Box(0, 0, width, height);
    raster = new Raster((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
    Arrays.fill(raster.pixels(), palette.paper());
    graphics = raster.image().createGraphics();
    graphics.scale(scale, scale);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  /** Draws a plot over the whole picture. */
  public Frame draw(Plot plot) {
    return plot.draw(this, box, palette);
  }

  public Raster raster() {
    return raster;
  }

  public byte[] png() {
    var bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(raster.image(), "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** A plot as a PNG file, on white and sharp enough to print. */
  public static byte[] png(Plot plot, double width, double height) {
    Picture picture = new Picture(width, height, 2, Palette.LIGHT);
    picture.draw(plot);
    return picture.png();
  }

  @Override
  public double pixelsPerUnit() {
    return scale;
  }

  @Override
  public void stroke(double[] x, double[] y, Pen pen) {
    float[] dashes = pen.dash() > 0 ? new float[] {(float) pen.dash()} : null;
    graphics.setStroke(
        new BasicStroke(
            (float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    graphics.setColor(new Color(pen.colour(), true));
    graphics.draw(path(x, y));
  }

  @Override
  public void fill(double[] x, double[] y, int colour) {
    graphics.setColor(new Color(colour, true));
    graphics.fill(path(x, y));
  }

  @Override
  public void image(Raster dots, Box area) {
    raster.paste(dots, (int) Math.round(area.left() * scale), (int) Math.round(area.top() * scale));
  }

  @Override
  public void text(String text, double x, double y, Lettering type, boolean upward) {
    AffineTransform level = graphics.getTransform();
    graphics.translate(x, y);
    graphics.rotate(upward ? -Math.PI / 2 : 0);
    graphics.setFont(font(type, text));
    graphics.setColor(new Color(type.colour(), true));
    graphics.drawString(text, 0, 0);
    graphics.setTransform(level);
  }

  @Override
  public double width(String text, Lettering type) {
    return font(type, text).getStringBounds(text, graphics.getFontRenderContext()).getWidth();
  }

  /** The product's own face, or the system's for a script that it lacks. */
  private static Font font(Lettering type, String text) {
    Font own = type.bold() ? BOLD : REGULAR;
    Font face = own.canDisplayUpTo(text) < 0 ? own : new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    return face.deriveFont((float) type.size());
  }

  static Path2D path(double[] x, double[] y) {
    Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD, x.length);
    path.moveTo(x[0], y[0]);
    for (int i = 1; i < x.length; i++) {
      path.lineTo(x[i], y[i]);
    }
    return path;
  }

  private static Font load(Typeface face) {
    try (InputStream in = face.open()) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("The font " + face + " is damaged: reinstall Residua", e);
    }
  }
}
