package org.residua.fcs;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes beside the target, syncs, then renames: a reader sees the old file or the whole new one.
 */
public final class AtomicFile {
  private AtomicFile() {}

  /** Produces a file's bytes. It may close the stream, and need not. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path target, String text) {
    write(target, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void write(Path target, byte[] bytes) {
    write(target, out -> out.write(bytes));
  }

  /**
   * Creates missing folders and replaces an existing file.
   *
   * @throws BadFileException if it cannot be written, which leaves the target as it was
   */
  public static void write(Path target, Content content) {
    Path folder = target.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(target)) {
      throw new BadFileException(target, "is a folder, not a file");
    }
    Path draft =
        folder.resolve("." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    try {
      Files.createDirectories(folder);
      try {
        try (OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(Files.createFile(draft)), 1 << 16)) {
          content.writeTo(out);
        }
        try (FileChannel written = FileChannel.open(draft, WRITE)) {
          written.force(true);
        }
        Files.move(draft, target, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw BadFileException.of(target, e);
    }
  }
}
