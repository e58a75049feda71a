package org.residua.fcs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Identifies a file that is being read. Only a report or a record needs the result, so a large file
 * is hashed beside whatever the caller does next.
 */
final class FileHash {
  private static final int IN_BACKGROUND = 8 << 20;
  private static final String CHANGED = "changed or vanished while it was read";

  private final InputFile input;
  private final CompletableFuture<String> hash;

  /** Opens the file now, so that it may be moved or replaced as soon as it has been read. */
  FileHash(InputFile input) throws IOException {
    this.input = input;
    InputStream in = Files.newInputStream(input.path());
    Executor executor = input.size() < IN_BACKGROUND ? Runnable::run : OwnThread::start;
    hash = CompletableFuture.supplyAsync(() -> digest(input, in), executor);
  }

  /** To be called once the events have been read. */
  Supplier<List<Source>> source(int dataset, int events) throws IOException {
    requireUnchanged(input);
    String name = BadFileException.nameOf(input.path());
    return () -> {
      try {
        return List.of(new Source(name, hash.join(), dataset, events));
      } catch (CompletionException e) {
        throw new BadFileException(input.path(), CHANGED, e);
      }
    };
  }

  private static String digest(InputFile input, InputStream opened) {
    try (InputStream in = opened) {
      String hash = Sha256.of(in);
      requireUnchanged(input);
      return hash;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void requireUnchanged(InputFile input) throws IOException {
    Path path = input.path();
    BasicFileAttributes seen = input.seen();
    BasicFileAttributes now =
        Files.exists(path) ? Files.readAttributes(path, BasicFileAttributes.class) : seen;
    boolean same =
        now.size() == seen.size() && now.lastModifiedTime().equals(seen.lastModifiedTime());
    if (!same && Objects.equals(now.fileKey(), seen.fileKey())) {
      throw new IOException(CHANGED);
    }
  }
}
