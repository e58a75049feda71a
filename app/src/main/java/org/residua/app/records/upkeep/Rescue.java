package org.residua.app.records.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Refusal;

/**
 * A copy of an SQLite lab's database on a disk that has room. On a full disk SQLite cannot even be
 * read, and nobody can log in.
 */
public record Rescue(LabFolder copy) implements AutoCloseable {
  private static final List<String> COPIED =
      List.of(Database.SQLITE_FILE, Database.SQLITE_FILE + "-wal", AuditSeal.FILE);

  public static Rescue of(LabFolder lab, Path backup) throws IOException {
    Path room = backup.toAbsolutePath().resolveSibling("." + backup.getFileName() + ".rescue");
    if (Files.exists(room)) {
      LabFolder.remove(room);
    }
    Rescue rescue = new Rescue(LabFolder.claim(room));
    try {
      String before = state(lab);
      for (String name : present(lab)) {
        Files.copy(lab.resolve(name), room.resolve(name));
      }
      if (!state(lab).equals(before)) {
        throw new Refusal(
            lab.root() + ": the disk is full and the lab is in use; close Residua, and try again");
      }
      // The driver unpacks itself into the temporary folder, which is often on the same disk.
      System.getProperties().putIfAbsent("org.sqlite.tmpdir", room.toString());
      return rescue;
    } catch (IOException | RuntimeException e) {
      rescue.close();
      throw e;
    }
  }

  private static List<String> present(LabFolder lab) {
    return COPIED.stream().filter(name -> Files.exists(lab.resolve(name))).toList();
  }

  private static String state(LabFolder lab) throws IOException {
    StringBuilder state = new StringBuilder();
    for (String name : present(lab)) {
      state
          .append(Files.size(lab.resolve(name)))
          .append(Files.getLastModifiedTime(lab.resolve(name)));
    }
    return state.toString();
  }

  @Override
  @SuppressWarnings("PMD.EmptyCatchBlock") // The backup is whole, whatever is left beside it.
  public void close() {
    System.getProperties().remove("org.sqlite.tmpdir", copy.root().toString());
    try {
      // The records first: Windows holds on to the driver's library until the process ends.
      for (String name : COPIED) {
        Files.deleteIfExists(copy.resolve(name));
      }
      LabFolder.remove(copy.root());
    } catch (IOException _) {
      // The next rescue clears it.
    }
  }
}
