package org.residua.app.workflow.office;

import java.nio.file.Path;
import org.residua.app.records.Store;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Server;
import org.residua.app.records.upkeep.Verification;
import org.residua.engine.work.Progress;

/** Looks after the lab as a whole: where it is, its backups, and sharing it. */
public final class Upkeep {

  /** Where a lab is and what it holds. */
  public record LabStatus(
      Path folder,
      String database,
      int users,
      int models,
      long auditEntries,
      int messagesWaiting) {}

  private final Store store;

  public Upkeep(Store store) {
    this.store = store;
  }

  /** Makes a lab from a backup, in a new or empty folder, and verifies it. */
  public static Verification restore(Path backup, Path folder, Progress progress) {
    return Store.restore(backup, folder, progress);
  }

  public Path folder() {
    return store.folder();
  }

  public LabStatus status() {
    return new LabStatus(
        store.folder(),
        store.server().map(Server::toString).orElse("SQLite"),
        store.users().list().size(),
        store.models().list().size(),
        store.worklist().lastChange(),
        store.outbox().waiting().size());
  }

  public void backUp(Session session, Path target, Progress progress) {
    store.backUp(session, target, progress);
  }

  /** Moves the records to an empty database, and the files to a shared folder. Then reopen. */
  public void moveTo(Session session, Server server, Path sharedFolder, Progress progress) {
    store.moveTo(session, server, sharedFolder, progress);
  }

  /** Lets one group of the operating system use the lab. */
  public void share(Session session, String group) {
    store.share(session, group);
  }
}
