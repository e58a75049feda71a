package org.residua.app.records.storage;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;
import org.residua.fcs.Targets;

/** What kind of disk a folder is on. */
public final class Disks {
  private static final Pattern REMOTE =
      Pattern.compile(
          "(fuse\\.)?(nfs\\d?|cifs|smb\\w*|afpfs|webdav|davfs\\d?|sshfs|rclone|gvfsd-fuse|s3fs|afs|ceph\\S*|glusterfs|lustre|ncpfs)");

  private static final int WINDOWS_REMOTE_DRIVE = 4;
  private static final int ROOM_TO_WORK = 2 << 20;

  private Disks() {}

  /** SQLite's locks and shared memory do not reach across a network, and it then corrupts. */
  public static void requireLocal(Path lab) throws IOException {
    if (remote(lab.toAbsolutePath())) {
      throw new Refusal(
          lab
              + ": this folder is on a network share, where an SQLite lab would be damaged. Keep"
              + " the lab on this PC's own disk, or move it from there to PostgreSQL with `residua"
              + " lab move`");
    }
  }

  public static boolean remote(String fileSystemType) {
    return REMOTE.matcher(fileSystemType).matches();
  }

  private static boolean remote(Path place) throws IOException {
    Path parent = place.getParent();
    if (parent != null && !Files.exists(place)) {
      return remote(parent);
    }
    Path real = Targets.resolved(place);
    String root = String.valueOf(real.getRoot());
    if (root.startsWith("\\\\")) {
      return true;
    }
    if (System.getProperty("os.name").startsWith("Windows")) {
      return mapped(root);
    }
    try {
      return remote(Files.getFileStore(real).type());
    } catch (IOException _) {
      // A container may list no mount for it.
      return false;
    }
  }

  /** Java calls a mapped drive NTFS like any other, so Windows itself is asked. */
  @SuppressWarnings("restricted")
  private static boolean mapped(String drive) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MethodHandle driveType =
          Linker.nativeLinker()
              .downcallHandle(
                  SymbolLookup.libraryLookup("kernel32", arena).findOrThrow("GetDriveTypeW"),
                  FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.ADDRESS));
      return (int) driveType.invokeExact(arena.allocateFrom(drive, StandardCharsets.UTF_16LE))
          == WINDOWS_REMOTE_DRIVE;
    } catch (Throwable e) {
      throw new IOException("Windows does not say what kind of drive it is on", e);
    }
  }

  /** Found by trying, since a quota does not show in the free space. */
  public static boolean full(LabFolder folder) throws IOException {
    Path probe = folder.resolve("incoming").resolve("" + UUID.randomUUID());
    try {
      Files.write(probe, new byte[ROOM_TO_WORK]);
      return false;
    } catch (IOException e) {
      return Database.unsaved(folder, e) instanceof Refusal.Outage;
    } finally {
      Files.deleteIfExists(probe);
    }
  }
}
