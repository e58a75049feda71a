package org.residua.app.report;

import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.residua.app.plot.Box;
import org.residua.app.plot.Raster;
import org.residua.app.plot.Surface;

/** One page to draw on. Text stays text and lines stay lines; only dots become a picture. */
final class PdfPage implements Surface {
  @FunctionalInterface
  private interface Drawing {
    void run() throws IOException;
  }

  private final PDDocument document;
  private final PdfFont regular;
  private final PdfFont bold;
  private final PDPageContentStream ink;
  private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
  private int opacity = 255;

  PdfPage(PDDocument document, Paper paper, PdfFont regular, PdfFont bold) throws IOException {
    this.document = document;
    this.regular = regular;
    this.bold = bold;
    float height = (float) paper.height() * Paper.POINTS;
    PDPage page = new PDPage(new PDRectangle((float) paper.width() * Paper.POINTS, height));
    document.addPage(page);
    ink = new PDPageContentStream(document, page);
    ink.transform(new Matrix(Paper.POINTS, 0, 0, -Paper.POINTS, 0, height));
    ink.setLineJoinStyle(1);
  }

  @Override
  public double pixelsPerUnit() {
    return 2;
  }

  @Override
  public void stroke(double[] x, double[] y, Pen pen) {
    draw(
        () -> {
          setOpacity(pen.colour());
          int colour = pen.colour();
          ink.setStrokingColor(part(colour, 16), part(colour, 8), part(colour, 0));
          ink.setLineWidth((float) pen.width());
          ink.setLineDashPattern(
              pen.dash() > 0 ? new float[] {(float) pen.dash()} : new float[0], 0);
          if (trace(x, y)) {
            ink.stroke();
          }
        });
  }

  @Override
  public void fill(double[] x, double[] y, int colour) {
    draw(
        () -> {
          setFill(colour);
          if (trace(x, y)) {
            ink.fillEvenOdd();
          }
        });
  }

  @Override
  public void image(Raster raster, Box box) {
    draw(() -> place(picture(raster), box));
  }

  /** Fits a PNG or JPEG file into the left of the box, and gives the width that it took. */
  double logo(byte[] file, Box box) throws IOException {
    PDImageXObject logo = PDImageXObject.createFromByteArray(document, file, "logo");
    double scale = Math.min(box.width() / logo.getWidth(), box.height() / logo.getHeight());
    place(logo, new Box(box.left(), box.top(), scale * logo.getWidth(), scale * logo.getHeight()));
    return scale * logo.getWidth();
  }

  @Override
  public void text(String text, double x, double y, Lettering type, boolean upward) {
    PdfFont font = type.bold() ? bold : regular;
    draw(
        () -> {
          setFill(type.colour());
          double along = 0;
          for (PdfFont.Run run : font.runs(text)) {
            AffineTransform place = AffineTransform.getTranslateInstance(x, y);
            place.quadrantRotate(upward ? -1 : 0);
            place.translate(along, 0);
            TextLayout layout = run.layout();
            if (layout == null) {
              show(run.text(), font, type.size(), place, 1);
            } else {
              showShaped(run, layout, font, type.size(), place);
            }
            along += font.width(run, type.size());
          }
        });
  }

  private void show(String text, PdfFont font, double size, AffineTransform place, double stretch)
      throws IOException {
    Matrix matrix = new Matrix(place);
    matrix.scale((float) stretch, -1);
    ink.beginText();
    ink.setFont(font.embedded(), (float) size);
    ink.setTextMatrix(matrix);
    ink.showText(text);
    ink.endText();
  }

  /** Draws the letters as outlines, under unseen text by which they can be found and copied. */
  @SuppressWarnings("deprecation") // PDFBox otherwise puts the text where Poppler does not look.
  private void showShaped(
      PdfFont.Run run, TextLayout layout, PdfFont font, double size, AffineTransform place)
      throws IOException {
    AffineTransform scaled = new AffineTransform(place);
    scaled.scale(size / SystemFonts.SIZE, size / SystemFonts.SIZE);
    float[] at = new float[6];
    for (PathIterator path = layout.getOutline(scaled).getPathIterator(null, 0.01);
        !path.isDone();
        path.next()) {
      switch (path.currentSegment(at)) {
        case PathIterator.SEG_MOVETO -> ink.moveTo(at[0], at[1]);
        case PathIterator.SEG_LINETO -> ink.lineTo(at[0], at[1]);
        default -> ink.closePath();
      }
    }
    ink.fill();
    ink.appendRawCommands(
        "/Span <</ActualText <"
            + HexFormat.of().formatHex(run.text().getBytes(StandardCharsets.UTF_16))
            + ">>> BDC\n");
    ink.setRenderingMode(RenderingMode.NEITHER);
    show("?", font, size, place, font.width(run, size) / font.width("?", size));
    ink.setRenderingMode(RenderingMode.FILL);
    ink.endMarkedContent();
  }

  @Override
  public double width(String text, Lettering type) {
    return (type.bold() ? bold : regular).width(text, type.size());
  }

  void outline(Box box, Pen pen) {
    stroke(
        new double[] {box.left(), box.right(), box.right(), box.left(), box.left(), box.right()},
        new double[] {box.top(), box.top(), box.bottom(), box.bottom(), box.top(), box.top()},
        pen);
  }

  void finish() throws IOException {
    ink.close();
  }

  private void place(PDImageXObject picture, Box box) throws IOException {
    setOpacity(-1);
    ink.drawImage(
        picture,
        new Matrix(
            (float) box.width(),
            0,
            0,
            (float) -box.height(),
            (float) box.left(),
            (float) box.bottom()));
  }

  /** PDFBox's own encoder tries five row filters, which takes ten times as long for dots. */
  private PDImageXObject picture(Raster raster) throws IOException {
    int[] pixels = raster.pixels();
    byte[] rgb = new byte[3 * pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      rgb[3 * i] = (byte) (pixels[i] >> 16);
      rgb[3 * i + 1] = (byte) (pixels[i] >> 8);
      rgb[3 * i + 2] = (byte) pixels[i];
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater fast = new Deflater(Deflater.BEST_SPEED);
        OutputStream out = new DeflaterOutputStream(packed, fast, 1 << 16)) {
      out.write(rgb);
    }
    return new PDImageXObject(
        document,
        new ByteArrayInputStream(packed.toByteArray()),
        COSName.FLATE_DECODE,
        raster.width(),
        raster.height(),
        8,
        PDDeviceRGB.INSTANCE);
  }

  /** Lays a path through the points that are finite, and says whether there were any. */
  private boolean trace(double[] x, double[] y) throws IOException {
    boolean begun = false;
    for (int i = 0; i < x.length; i++) {
      if (!Float.isFinite((float) (x[i] + y[i]))) {
        continue;
      }
      if (begun) {
        ink.lineTo((float) x[i], (float) y[i]);
      } else {
        ink.moveTo((float) x[i], (float) y[i]);
        begun = true;
      }
    }
    return begun;
  }

  private void setFill(int colour) throws IOException {
    setOpacity(colour);
    ink.setNonStrokingColor(part(colour, 16), part(colour, 8), part(colour, 0));
  }

  private void setOpacity(int colour) throws IOException {
    if (colour >>> 24 != opacity) {
      opacity = colour >>> 24;
      ink.setGraphicsStateParameters(opacities.computeIfAbsent(opacity, PdfPage::translucency));
    }
  }

  private static PDExtendedGraphicsState translucency(int alpha) {
    PDExtendedGraphicsState state = new PDExtendedGraphicsState();
    state.setStrokingAlphaConstant(alpha / 255f);
    state.setNonStrokingAlphaConstant(alpha / 255f);
    return state;
  }

  private static float part(int colour, int shift) {
    return (colour >> shift & 0xFF) / 255f;
  }

  private static void draw(Drawing drawing) {
    try {
      drawing.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
