package org.residua.app.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Who may read an output: its owner, and the folder's group if the folder is shared with one. On
 * Windows a file takes the permissions of its folder.
 */
final class Readers {
  private static final int GROUP_WRITE = Integer.parseInt("20", 8);
  private static final int STICKY = Integer.parseInt("1000", 8);
  private static final int SET_GROUP = Integer.parseInt("2000", 8);
  private static final int SHARED_FOLDER = Integer.parseInt("2770", 8);
  private static final int SHARED_FILE = Integer.parseInt("640", 8);

  private Readers() {}

  static FileAttribute<?>[] ownerOnly(Path folder) {
    return startingAs(folder, "rw-------");
  }

  /** Makes a folder and those above it, each as private or as shared as the one it is in. */
  static void makeFolder(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      makeFolder(parent);
      Files.createDirectories(folder, startingAs(folder, "rwx------"));
      admit(folder);
    }
  }

  /** Opens something new and private to the group that shares its folder, if one does. */
  @SuppressWarnings("PMD.EmptyCatchBlock") // Staying private is the safe side.
  static void admit(Path made) {
    Path folder = made.resolveSibling(".");
    try {
      if (unix(made) && shared((Integer) Files.getAttribute(folder, "unix:mode"))) {
        Files.setAttribute(made, "unix:gid", Files.getAttribute(folder, "unix:gid"));
        Files.setAttribute(
            made, "unix:mode", Files.isDirectory(made) ? SHARED_FOLDER : SHARED_FILE);
      }
    } catch (IOException _) {
      // Its owner is not in that group, or the disk keeps no modes. It stays as it is.
    }
  }

  /** Anyone may write to /tmp, which makes it no group's. */
  private static boolean shared(int mode) {
    return (mode & SET_GROUP) != 0 || (mode & (GROUP_WRITE | STICKY)) == GROUP_WRITE;
  }

  private static FileAttribute<?>[] startingAs(Path place, String mode) {
    return unix(place)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }

  private static boolean unix(Path place) {
    return place.getFileSystem().supportedFileAttributeViews().contains("unix");
  }
}
