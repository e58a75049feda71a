package org.residua.app.records.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Schema;
import org.residua.app.records.storage.Server;
import org.residua.app.records.storage.Unfinished;
import org.residua.engine.work.Progress;

/** Moves an SQLite lab to PostgreSQL and, if wanted, to a shared folder. */
public record Relocation(LabFolder folder, Database database, FileStore files) {

  /**
   * The old lab takes no changes while it is copied, and none afterwards. It stays in use if
   * anything fails, and its lab.db is kept as it was on the day.
   */
  public void move(String actor, Server server, Path shared, Progress progress) throws IOException {
    if (database.server().isPresent()) {
      throw new Refusal("this lab is on PostgreSQL already");
    }
    Verification before = Integrity.check(database, files, progress.part(0, 0.3));
    if (!before.intact()) {
      throw new Refusal("the lab does not verify, so it stays: " + before.problems().getFirst());
    }
    if (shared.toAbsolutePath().normalize().equals(folder.root())) {
      moveInto(folder, actor, server, progress);
    } else {
      disown(shared, server);
      try (Unfinished home = Unfinished.claim(shared)) {
        moveInto(home.folder(), actor, server, progress);
      }
    }
  }

  private void moveInto(LabFolder home, String actor, Server server, Progress progress)
      throws IOException {
    try (Database target = new Database(home, server)) {
      if (!vacant(target)) {
        throw new Refusal(server + ": this database already holds a lab");
      }
      target.migrate(Schema.VERSION);
      database.apply(actor, change -> copy(change, target, server, home, progress.part(0.3, 1)));
      finish(target, actor, home);
    }
  }

  /** Empty, or holding only a copy of this lab that was never put to use. */
  private boolean vacant(Database target) {
    if (target.version() == 0) {
      return true;
    }
    AuditSeal.Link head = target.read(AuditSeal::head);
    return head.seq() == 0
        || (target.read(Relocation::retired)
            && database.read(handle -> AuditSeal.inChain(handle, head)));
  }

  /**
   * A move that was killed at its very end has made the new folder a lab, which nobody has opened.
   */
  private void disown(Path shared, Server server) throws IOException {
    if (Unfinished.marks(shared) && LabFolder.holdsLab(shared)) {
      LabFolder home = LabFolder.existing(shared);
      if (Server.in(home.descriptor()).map(Server::url).equals(Optional.of(server.url()))) {
        try (Database target = new Database(home, server)) {
          if (vacant(target)) {
            Files.delete(home.resolve(LabFolder.DESCRIPTOR));
          }
        }
      }
    }
  }

  /**
   * Puts the copy to use. If the move was killed before it could, the first to open the lab does.
   */
  public static void finish(Database target, String actor, LabFolder home) {
    if (target.read(Relocation::retired)) {
      target.transaction(
          handle -> {
            int woken = handle.execute("UPDATE audit_head SET retired = 0 WHERE retired = 1");
            if (woken == 1) {
              Change change = new Change(handle, actor);
              change.audit("lab moved", target + ", " + home.root());
              change.finish();
            }
            return woken;
          });
      target.read(target.seal()::advance);
    }
  }

  private static boolean retired(Handle handle) {
    return handle.select("SELECT retired FROM audit_head").mapTo(long.class).one() == 1;
  }

  private void copy(
      Change source, Database target, Server server, LabFolder home, Progress progress) {
    Set<String> hashes = TableDump.files(source.handle());
    boolean elsewhere = !home.root().equals(folder.root());
    if (elsewhere) {
      FileStore there = new FileStore(home);
      int done = 0;
      for (String hash : hashes) {
        progress.report("Copying files", done++ / (double) hashes.size());
        there.put(files.verified(hash));
      }
    }
    AuditSeal.Link head = target.transaction(handle -> copyTables(source.handle(), handle));
    try {
      target.seal().write(head);
      home.describe(server.entries());
      if (elsewhere) {
        folder.describe(Map.of("moved", home.root().toString()));
      }
    } catch (IOException e) {
      throw Database.unsaved(home, e);
    }
    source.run("UPDATE audit_head SET retired = 1");
  }

  private static AuditSeal.Link copyTables(Handle from, Handle to) {
    if (retired(to)) {
      Schema.TABLES.forEach(table -> to.execute("ALTER TABLE " + table + " DISABLE TRIGGER USER"));
      to.execute("TRUNCATE " + String.join(", ", Schema.TABLES));
      Schema.TABLES.forEach(table -> to.execute("ALTER TABLE " + table + " ENABLE TRIGGER USER"));
    }
    for (String table : Schema.TABLES) {
      try (Stream<List<@Nullable Object>> rows = TableDump.rows(from, table)) {
        TableDump.fill(to, table, rows.iterator());
      }
    }
    // The copy takes no changes until the old lab has stopped taking them.
    to.execute("UPDATE audit_head SET retired = 1");
    to.execute("ANALYZE");
    return AuditSeal.head(to);
  }
}
