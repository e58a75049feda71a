package org.residua.app.records.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Sha256;

/** Files named by the SHA-256 of their content: never altered, and checked when they are read. */
public final class FileStore {
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
  private static final Duration ABANDONED = Duration.ofDays(1);

  private final LabFolder folder;

  public FileStore(LabFolder folder) {
    this.folder = folder;
  }

  public String put(byte[] bytes) {
    return put(out -> out.write(bytes));
  }

  public String put(Path file) {
    return put(out -> Files.copy(file, out));
  }

  /** Gives the content's hash once it is safely on disk. */
  public String put(AtomicFile.Content content) {
    MessageDigest digest = Sha256.digest();
    try {
      Path draft = folder.subfolder(folder.resolve("incoming")).resolve("" + UUID.randomUUID());
      try {
        try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
          folder.protect(draft);
          content.writeTo(new DigestOutputStream(out, digest));
        }
        return keep(draft, HexFormat.of().formatHex(digest.digest()));
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw Database.unsaved(folder, e);
    }
  }

  /** The stored file, unless it has been changed or removed. */
  public Path verified(String hash) {
    Optional<String> damage = damage(hash);
    if (damage.isPresent()) {
      throw new Refusal(damage.get() + "; restore it from a backup");
    }
    return path(hash);
  }

  public byte[] read(String hash) {
    try {
      return Files.readAllBytes(verified(hash));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * As {@link #verified}, for a reader that hashes a large file anyway, so that it is done once.
   */
  public <T> T read(String hash, Function<Path, T> reader, Function<T, String> hashOf) {
    try {
      T content = reader.apply(path(hash));
      if (hashOf.apply(content).equals(hash)) {
        return content;
      }
    } catch (BadFileException e) {
      verified(hash);
      throw e;
    }
    throw new Refusal(path(hash) + " has been changed; restore it from a backup");
  }

  /** What is wrong with a stored file, if anything. */
  public Optional<String> damage(String hash) {
    Path file = path(hash);
    if (!Files.exists(file)) {
      return Optional.of(file + " is missing");
    }
    return Sha256.of(file).equals(hash)
        ? Optional.empty()
        : Optional.of(file + " has been changed");
  }

  public Path path(String hash) {
    if (!HASH.matcher(hash).matches()) {
      throw new Refusal(folder.root() + ": the records name a file that cannot exist");
    }
    return folder.resolve("files").resolve(hash.substring(0, 2)).resolve(hash);
  }

  /** Removes the drafts that a killed process left, and none that another PC is still writing. */
  public void sweep() throws IOException {
    try (Stream<Path> drafts = Files.list(folder.subfolder(folder.resolve("incoming")))) {
      long cutOff = Instant.now().minus(ABANDONED).toEpochMilli();
      for (Path draft : drafts.toList()) {
        if (modified(draft) < cutOff) {
          Files.deleteIfExists(draft);
        }
      }
    }
  }

  /** A draft may be finished, and gone, at any moment. */
  private static long modified(Path draft) {
    try {
      return Files.getLastModifiedTime(draft).toMillis();
    } catch (IOException _) {
      return Long.MAX_VALUE;
    }
  }

  private String keep(Path draft, String hash) throws IOException {
    if (damage(hash).isPresent()) {
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      folder.subfolder(folder.resolve("files"));
      Path shelf = folder.subfolder(Objects.requireNonNull(path(hash).getParent()));
      Files.move(draft, path(hash), StandardCopyOption.ATOMIC_MOVE);
      folder.sync(shelf);
    }
    return hash;
  }
}
