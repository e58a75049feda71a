package org.residua.app.records;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.assay.ChannelMaps;
import org.residua.app.records.assay.DatedMatrices;
import org.residua.app.records.assay.ModelPapers;
import org.residua.app.records.assay.Models;
import org.residua.app.records.assay.Templates;
import org.residua.app.records.filing.ExternalResults;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.filing.Patients;
import org.residua.app.records.filing.WaitingLines;
import org.residua.app.records.ledger.AuditTrail;
import org.residua.app.records.ledger.ReagentLots;
import org.residua.app.records.ledger.Stainings;
import org.residua.app.records.ledger.Worklist;
import org.residua.app.records.signing.HouseStyle;
import org.residua.app.records.signing.Outbox;
import org.residua.app.records.signing.Signatures;
import org.residua.app.records.signing.Specimens;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Settings;
import org.residua.app.records.staff.Users;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Disks;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Schema;
import org.residua.app.records.storage.Server;
import org.residua.app.records.upkeep.Backup;
import org.residua.app.records.upkeep.Integrity;
import org.residua.app.records.upkeep.Relocation;
import org.residua.app.records.upkeep.Rescue;
import org.residua.app.records.upkeep.Succession;
import org.residua.app.records.upkeep.Verification;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Targets;

/** An open lab: its database, its files, and the parts that read and change them. */
public final class Store implements AutoCloseable {
  private final LabFolder folder;
  private final Database database;
  private final FileStore files;
  private final Settings settings;
  private final Users users;
  private @Nullable Rescue rescue;

  private Store(LabFolder folder, Database database, InstantSource clock) {
    this.folder = folder;
    this.database = database;
    files = new FileStore(folder);
    settings = new Settings(database);
    users = new Users(database, settings, clock);
  }

  public static boolean exists(Path root) {
    return LabFolder.holdsLab(root);
  }

  /** Opens the lab in a folder, and makes an SQLite one there if the folder is new or empty. */
  public static Store open(Path root) {
    return open(root, InstantSource.system());
  }

  /** The clock is the one that locks idle sessions and bars guessed passwords. */
  static synchronized Store open(Path root, InstantSource clock) {
    try {
      Opening opened = Opening.of(root);
      return new Store(opened.folder(), opened.database(), clock);
    } catch (IOException e) {
      throw BadFileException.of(root, e);
    }
  }

  /**
   * Opens a lab to back it up. If its disk is full, the database is a copy beside the backup, and
   * nothing that is done reaches the lab.
   */
  public static Store openToBackUp(Path root, Path backup) {
    try {
      LabFolder folder = LabFolder.existing(root);
      if (Server.in(folder.descriptor()).isPresent()
          || !Database.hasSqliteFile(folder)
          || !Disks.full(folder)) {
        return open(root);
      }
      return onCopy(folder, backup);
    } catch (IOException e) {
      throw BadFileException.of(root, e);
    }
  }

  private static Store onCopy(LabFolder folder, Path backup) {
    try {
      Rescue rescue = Rescue.of(folder, backup);
      try {
        Store store = new Store(folder, new Database(rescue.copy(), null), InstantSource.system());
        store.rescue = rescue;
        store.database.migrate(Schema.VERSION);
        return store;
      } catch (IOException | RuntimeException e) {
        rescue.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadFileException.of(backup, e);
    }
  }

  public Path folder() {
    return folder.root();
  }

  /** The PostgreSQL database, where the lab is not on SQLite. */
  public Optional<Server> server() {
    return database.server();
  }

  public FileStore files() {
    return files;
  }

  public Users users() {
    return users;
  }

  public Settings settings() {
    return settings;
  }

  public Models models() {
    return new Models(database);
  }

  public ModelPapers papers() {
    return new ModelPapers(database, files);
  }

  public Stainings stainings() {
    return new Stainings(database);
  }

  public ReagentLots lots() {
    return new ReagentLots(database);
  }

  public WaitingLines waitingLines() {
    return new WaitingLines(database);
  }

  public Filing filing() {
    return new Filing(database);
  }

  public Patients patients() {
    return new Patients(database);
  }

  public Cases cases() {
    return new Cases(database);
  }

  public Worklist worklist() {
    return new Worklist(database);
  }

  public Specimens specimens() {
    return new Specimens(database, files);
  }

  public HouseStyle houseStyle() {
    return new HouseStyle(database);
  }

  public Signatures signatures() {
    return new Signatures(database, files, users, settings);
  }

  public ExternalResults externalResults() {
    return new ExternalResults(database);
  }

  public Templates templates() {
    return new Templates(database);
  }

  public DatedMatrices matrices() {
    return new DatedMatrices(database);
  }

  public ChannelMaps channelMaps() {
    return new ChannelMaps(database);
  }

  public Outbox outbox() {
    return new Outbox(database, files);
  }

  public AuditTrail audit() {
    return new AuditTrail(database);
  }

  /** The path of an export, unless it lies in the lab, where it could replace a record. */
  public Path outside(Path target) {
    if (Targets.resolved(target).startsWith(Targets.resolved(folder.root()))) {
      throw new Refusal(target + ": choose a place outside the lab's own folder");
    }
    return target;
  }

  /** Checks the audit trail, and every stored file and signed record against it. */
  public Verification verify(Progress progress) {
    return Integrity.check(database, files, progress);
  }

  /** Writes the whole lab to one file, while others go on working. */
  public void backUp(Session session, Path target, Progress progress) {
    session.require("back the lab up", Role.ADMINISTRATOR);
    Succession.require(database, outside(target));
    boolean _ = noted(session, target);
    Backup.save(database, new AuditSeal(folder), files, target, progress);
  }

  /** A lab that can no longer be written to needs its backup most. */
  private boolean noted(Session session, Path backup) {
    try {
      audit()
          .note(
              session, "backup started", AuditEntry.NO_CASE, String.valueOf(backup.getFileName()));
      return true;
    } catch (Refusal.Outage _) {
      return false;
    }
  }

  /** Makes an SQLite lab in a new or empty folder from a backup, and verifies it. */
  public static Verification restore(Path backup, Path root, Progress progress) {
    return Backup.restore(backup, root, progress);
  }

  /** Moves the records to an empty database, and the files to a shared folder. Then reopen. */
  public void moveTo(Session session, Server server, Path sharedFolder, Progress progress) {
    session.require("move the lab", Role.ADMINISTRATOR);
    try {
      new Relocation(folder, database, files).move(session.login(), server, sharedFolder, progress);
    } catch (IOException e) {
      throw Database.unsaved(folder, e);
    }
  }

  /** Lets one group of the operating system use the lab, as on a shared bench PC. */
  public void share(Session session, String group) {
    session.require("share the lab", Role.ADMINISTRATOR);
    try {
      folder.share(group);
    } catch (IOException e) {
      throw BadFileException.of(folder.root(), e);
    }
    audit().note(session, "shared", AuditEntry.NO_CASE, "with the group " + group);
  }

  /** The way back for an administrator who has forgotten the password. */
  public void recover(String login, char[] password, String reason) {
    users.recover("owner:" + FolderOwner.require(folder.root()), login, password, reason);
  }

  Database database() {
    return database;
  }

  @Override
  public void close() {
    database.close();
    if (rescue != null) {
      rescue.close();
    }
  }
}
