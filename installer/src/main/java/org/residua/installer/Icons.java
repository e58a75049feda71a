package org.residua.installer;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The one icon, in the container that each platform wants. Both containers can hold a PNG. */
final class Icons {
  private Icons() {}

  static Path of(Build build) throws IOException {
    Path png =
        build.root().resolve("assets/src/main/resources/org/residua/assets/icon/residua.png");
    if (build.isLinux()) {
      return png;
    }
    byte[] image = resized(png, 256);
    return build.isWindows()
        ? Files.write(build.work("residua.ico"), ico(image))
        : Files.write(build.work("residua.icns"), icns(image));
  }

  private static byte[] resized(Path png, int size) throws IOException {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(ImageIO.read(png.toFile()), 0, 0, size, size, null);
    pen.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  /** One 32-bit image; a width and height of 0 mean 256. */
  private static byte[] ico(byte[] png) {
    ByteBuffer file = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 0).putShort((short) 1).putShort((short) 1);
    file.putInt(0).putShort((short) 1).putShort((short) 32).putInt(png.length).putInt(22);
    return file.put(png).array();
  }

  /** The element ic08 is a PNG of 256 pixels. */
  private static byte[] icns(byte[] png) {
    ByteBuffer file = ByteBuffer.allocate(16 + png.length);
    file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
    file.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length);
    return file.put(png).array();
  }
}
