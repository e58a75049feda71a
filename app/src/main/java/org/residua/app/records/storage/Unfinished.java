package org.residua.app.records.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A folder that a restore or a move is filling. Its marker outlives a killed process and its lock
 * does not, so the next try knows that what it finds there is its own to clear.
 */
public final class Unfinished implements AutoCloseable {
  public static final String MARKER = ".unfinished";

  private static final String OURS = "{lab.db,lab.db-*,audit.seal,files,incoming}";

  private final LabFolder folder;
  private final FileChannel marker;

  private Unfinished(LabFolder folder, FileChannel marker) {
    this.folder = folder;
    this.marker = marker;
  }

  public static boolean marks(Path root) {
    return Files.exists(root.resolve(MARKER));
  }

  /** Takes a folder that is new, empty, or was left by an earlier try. */
  public static Unfinished claim(Path root) throws IOException {
    LabFolder folder =
        marks(root) && !LabFolder.holdsLab(root) ? new LabFolder(root) : LabFolder.claim(root);
    folder.create(folder.resolve(MARKER));
    FileChannel marker = FileChannel.open(folder.resolve(MARKER), StandardOpenOption.WRITE);
    try {
      if (!locked(marker) || LabFolder.holdsLab(root)) {
        throw new Refusal(root + ": another restore or move is filling this folder");
      }
      Unfinished claimed = new Unfinished(folder, marker);
      claimed.clear();
      return claimed;
    } catch (IOException | RuntimeException e) {
      marker.close();
      throw e;
    }
  }

  private static boolean locked(FileChannel marker) throws IOException {
    try {
      return marker.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    }
  }

  public LabFolder folder() {
    return folder;
  }

  private void clear() throws IOException {
    try (DirectoryStream<Path> ours = Files.newDirectoryStream(folder.root(), OURS)) {
      for (Path each : ours) {
        LabFolder.remove(each);
      }
    }
  }

  /** Takes back what was written, unless the folder has become a lab. */
  @Override
  public void close() throws IOException {
    try (marker) {
      if (!LabFolder.holdsLab(folder.root())) {
        clear();
      }
      Files.deleteIfExists(folder.resolve(MARKER));
    }
  }
}
