package org.residua.app.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.residua.fcs.AtomicFile;

/**
 * A file that is being written beside its target. It is locked for as long as its process lives,
 * which is how the next writer tells it from one that a killed process left.
 */
@SuppressWarnings("PMD.EmptyCatchBlock") // Tidying up must not fail the work itself.
final class Draft implements AutoCloseable {
  /** Closing any channel to a file drops this process's lock on it, so its own are not probed. */
  private static final Set<String> OURS = ConcurrentHashMap.newKeySet();

  /** Windows keeps readers out of a locked range, so the lock lies beyond any content. */
  private static final long FAR = Long.MAX_VALUE - 1;

  private final Path path;
  private final FileChannel channel;

  private Draft(Path folder) throws IOException {
    String name = ".residua-" + UUID.randomUUID() + ".part";
    OURS.add(name);
    path = folder.resolve(name);
    channel =
        FileChannel.open(
            path,
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
            Readers.ownerOnly(folder));
  }

  static Draft of(Path folder, AtomicFile.Content content) throws IOException {
    sweep(folder);
    Draft draft = new Draft(folder);
    while (!draft.held()) {
      draft.close();
      draft = new Draft(folder);
    }
    try {
      draft.fill(content);
      return draft;
    } catch (IOException | RuntimeException | Error e) {
      draft.close();
      throw e;
    }
  }

  /** False if another process swept the file away before it was locked. */
  private boolean held() {
    try {
      return channel.tryLock(FAR, 1, false) != null && Files.exists(path);
    } catch (IOException _) {
      // A share without locks: nobody can sweep there either.
      return true;
    }
  }

  private static void sweep(Path folder) {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".residua-*.part")) {
      for (Path draft : drafts) {
        if (!OURS.contains(String.valueOf(draft.getFileName()))) {
          removeIfAbandoned(draft);
        }
      }
    } catch (IOException _) {
      // A drop folder may be written to, but not listed.
    }
  }

  private static void removeIfAbandoned(Path draft) {
    try (FileChannel left =
            FileChannel.open(draft, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        FileLock free = left.tryLock(FAR, 1, false)) {
      if (free != null) {
        Files.delete(draft);
      }
    } catch (IOException | OverlappingFileLockException _) {
      // Another user's, or another thread is removing it.
    }
  }

  private void fill(AtomicFile.Content content) throws IOException {
    try (OutputStream out =
        new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
          @Override
          public void close() throws IOException {
            // Closing the channel would give up the lock.
            flush();
          }
        }) {
      content.writeTo(out);
    }
    channel.force(true);
  }

  Path path() {
    return path;
  }

  void becomes(Path target) throws IOException {
    Readers.admit(path);
    channel.close();
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() {
    try (channel) {
      Files.deleteIfExists(path);
    } catch (IOException _) {
      // The next writer in this folder sweeps it.
    }
    OURS.remove(String.valueOf(path.getFileName()));
  }
}
