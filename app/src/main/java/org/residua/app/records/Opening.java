package org.residua.app.records;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Disks;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Schema;
import org.residua.app.records.storage.Server;
import org.residua.app.records.storage.Unfinished;
import org.residua.app.records.upkeep.Relocation;
import org.residua.app.records.upkeep.Upgrade;

/** A lab's folder and database, made if they are new, and brought up to date. */
record Opening(LabFolder folder, Database database) {
  private static final String OPENING_LOCK = ".opening";

  static Opening of(Path root) throws IOException {
    if (!LabFolder.holdsLab(root)) {
      if (Unfinished.marks(root)) {
        throw new Refusal(
            root + ": a restore or move into this folder has not finished; run it again");
      }
      Disks.requireLocal(root);
      LabFolder.claim(root).describe(Map.of());
    }
    LabFolder folder = LabFolder.existing(root);
    Server server = Server.in(folder.descriptor()).orElse(null);
    boolean begun = Files.exists(folder.resolve(AuditSeal.FILE));
    if (server == null && begun && !Database.hasSqliteFile(folder)) {
      throw new Refusal(root + ": the lab's database is missing; restore a backup");
    }
    if (server == null) {
      Disks.requireLocal(root);
    }
    Database database = new Database(folder, server);
    try {
      prepare(folder, database, begun);
    } catch (IOException | RuntimeException e) {
      database.close();
      throw e;
    }
    return new Opening(folder, database);
  }

  /** Waits for another PC's upgrade, but not for ever: that PC may have stopped. */
  private static FileLock await(FileChannel file, LabFolder folder) throws IOException {
    for (int tries = 0; tries < 200; tries++) {
      FileLock lock = file.tryLock();
      if (lock != null) {
        return lock;
      }
      LockSupport.parkNanos(100_000_000);
    }
    throw new Refusal(folder.root() + ": another PC or program is upgrading this lab; try again");
  }

  private static void prepare(LabFolder folder, Database database, boolean begun)
      throws IOException {
    int version = database.version();
    if (version > Schema.VERSION) {
      throw LabFolder.newer(folder.root());
    }
    if (version == 0 && begun) {
      throw new Refusal(database + ": the lab's database is empty; restore a backup");
    }
    if (version < Schema.VERSION || !begun) {
      Path lock = folder.resolve(OPENING_LOCK);
      folder.create(lock);
      try (FileChannel file = FileChannel.open(lock, StandardOpenOption.WRITE);
          FileLock _ = await(file, folder)) {
        database.migrate(Schema.VERSION);
        AuditSeal.Link head = database.read(AuditSeal::head);
        if (head.seq() == 0) {
          database.seal().write(head);
        }
      }
    }
    if (database.server().isPresent()) {
      Relocation.finish(database, "(move)", folder);
    }
    Files.deleteIfExists(folder.resolve(Unfinished.MARKER));
    new FileStore(folder).sweep();
    Upgrade.finish(database, new FileStore(folder));
  }
}
