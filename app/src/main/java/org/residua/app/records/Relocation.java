package org.residua.app.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.residua.engine.work.Progress;

/** Moves an SQLite lab to PostgreSQL and, if wanted, to a shared folder. */
record Relocation(LabFolder folder, Database database, FileStore files) {

  /**
   * The old lab takes no changes while it is copied, and none afterwards. It stays in use if
   * anything fails, and its lab.db is kept as it was on the day.
   */
  void move(String actor, Server server, Path shared, Progress progress) throws IOException {
    if (database.server().isPresent()) {
      throw new Refusal("this lab is on PostgreSQL already");
    }
    Verification before = Integrity.check(database, files, progress.part(0, 0.3));
    if (!before.intact()) {
      throw new Refusal("the lab does not verify, so it stays: " + before.problems().getFirst());
    }
    boolean inPlace = shared.toAbsolutePath().normalize().equals(folder.root());
    LabFolder home = inPlace ? folder : LabFolder.claim(shared);
    try (Database target = new Database(home, server)) {
      if (target.version() > 0 && target.read(AuditSeal::head).seq() > 0) {
        throw new Refusal(server + ": this database already holds a lab");
      }
      target.migrate(Schema.VERSION);
      database.apply(actor, change -> copy(change, target, server, home, progress.part(0.3, 1)));
      target.apply(actor, change -> change.audit("lab moved", server + ", " + home.root()));
    } finally {
      home.emptyUnlessLab();
    }
  }

  private void copy(
      Change source, Database target, Server server, LabFolder home, Progress progress) {
    Set<String> hashes = Tables.files(source.handle());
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
    for (String table : Schema.TABLES) {
      try (Stream<List<@Nullable Object>> rows = Tables.rows(from, table)) {
        Tables.fill(to, table, rows.iterator());
      }
    }
    to.execute("ANALYZE");
    return AuditSeal.head(to);
  }
}
