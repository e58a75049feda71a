package org.residua.engine.cuda;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Compiled kernels, kept between runs. The driver takes an image without its length, so each is
 * stored as gzip, whose checksum stops a damaged one from reaching it.
 */
record KernelCache(Path folder) {
  /** The image for a key that holds all that it is made from. */
  byte[] image(String key, Supplier<byte[]> compiler) {
    Path file =
        folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)) + ".gz");
    try (InputStream stored = Files.newInputStream(file);
        InputStream in = new GZIPInputStream(stored)) {
      return in.readAllBytes();
    } catch (IOException absentOrDamaged) {
      return keep(compiler.get(), file);
    }
  }

  private byte[] keep(byte[] image, Path file) {
    try {
      Path partial = Files.createTempFile(Files.createDirectories(folder), "kernels", ".part");
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(partial))) {
        out.write(image);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException cannotKeep) {
      // The next run compiles them again.
      return image;
    }
    return image;
  }
}
