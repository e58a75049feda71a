package org.residua.app.workflow.lab;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.Store;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.intake.NamePattern;
import org.residua.app.workflow.office.Accounts;
import org.residua.app.workflow.office.Auditing;
import org.residua.app.workflow.office.CaseFlow;
import org.residua.app.workflow.office.CaseIndex;
import org.residua.app.workflow.office.OutsideResults;
import org.residua.app.workflow.office.Phrasebook;
import org.residua.app.workflow.office.Upkeep;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.Devices;
import org.residua.fcs.BadFileException;

/** An open lab, which hands out a service for each job. Any thread may call it. */
public final class Lab implements AutoCloseable {
  private static final int LARGEST_LOGO = 1 << 20;

  private final Store store;
  private final Assays assays;
  private final CaseScreener screener;
  private final CaseWork cases;
  private final ScreeningQueue screening;
  private final Exports exports;
  private @Nullable Device device;

  private Lab(Store store) {
    this.store = store;
    assays = new Assays(store);
    screener = new CaseScreener(store, assays, this::device);
    cases = new CaseWork(store, assays, screener);
    screening = new ScreeningQueue(store, screener);
    exports = new Exports(store);
  }

  /** Opens the lab in a folder, and makes one there if the folder is new or empty. */
  public static Lab open(Path folder) {
    return new Lab(Store.open(folder));
  }

  /** Opens a lab only to back it up, which works even when its disk is full. */
  public static Lab openToBackUp(Path folder, Path backup) {
    return new Lab(Store.openToBackUp(folder, backup));
  }

  /** For {@code workflow} alone. */
  public Store store() {
    return store;
  }

  public Accounts accounts() {
    return new Accounts(store);
  }

  public CaseIndex index() {
    return new CaseIndex(store);
  }

  public CaseFlow flow() {
    return new CaseFlow(store);
  }

  public OutsideResults outsideResults() {
    return new OutsideResults(store);
  }

  public Auditing auditing() {
    return new Auditing(store);
  }

  public Upkeep upkeep() {
    return new Upkeep(store);
  }

  public LabSettings settings() {
    return store.settings().read();
  }

  /** Screens on the CPU, and trains on the GPU if there is one. */
  public synchronized Device device() {
    if (device == null) {
      device = Devices.open(Devices.AUTO);
    }
    return device;
  }

  public Importer importer() {
    return new Importer(store);
  }

  /** A watcher for the caller to poll. It goes on while the session is locked. */
  public WatchedFolder watch(Session session, Path folder) {
    return new WatchedFolder(store, session, folder, InstantSource.system());
  }

  public ScreeningQueue screening() {
    return screening;
  }

  public Assays assays() {
    return assays;
  }

  public Approvals approvals() {
    return new Approvals(store, assays, cases, screener);
  }

  public QualityControl quality() {
    return new QualityControl(store, cases);
  }

  public DayMatrices matrices() {
    return new DayMatrices(store, cases());
  }

  public AssayTemplates templates() {
    return new AssayTemplates(store);
  }

  public CaseStatistics statistics() {
    return new CaseStatistics(exports, cases);
  }

  public CaseWork cases() {
    return cases;
  }

  public Reports reports() {
    return new Reports(store, cases, exports, this::device);
  }

  public Phrasebook phrasebook() {
    return new Phrasebook(store);
  }

  public Exports exports() {
    return exports;
  }

  /** The results of a {@link CaseRecord#patient() patient}. */
  public PatientHistory history(long patient) {
    return PatientHistory.of(store, patient);
  }

  /** Changes all of these or none, after checking that a pattern or a folder can be used. */
  public LabSettings changeSettings(Session session, Map<Setting, String> changes) {
    Map<Setting, String> checked = new HashMap<>(changes);
    NamePattern _ = new NamePattern(changes.getOrDefault(Setting.NAME_PATTERN, ""));
    for (Setting folder : List.of(Setting.WATCHED_FOLDER, Setting.HL7_FOLDER)) {
      String typed = changes.getOrDefault(folder, "").strip();
      if (!typed.isEmpty()) {
        if (!Files.isDirectory(Path.of(typed))) {
          throw new Refusal(typed + ": there is no such folder");
        }
        checked.put(folder, Path.of(typed).toAbsolutePath().normalize().toString());
      }
    }
    if (!changes.getOrDefault(Setting.LAB_LOGO, "").isEmpty()) {
      store.files().verified(changes.getOrDefault(Setting.LAB_LOGO, ""));
    }
    return store.settings().change(session, checked);
  }

  /** Puts a PNG or JPEG picture on the letterhead. */
  public LabSettings setLogo(Session session, Path picture) {
    session.require("change the settings", Role.ADMINISTRATOR);
    try {
      if (Files.size(picture) > LARGEST_LOGO) {
        throw new BadFileException(picture, "a logo can be at most 1 MB");
      }
      BufferedImage logo = ImageIO.read(picture.toFile());
      if (logo == null) {
        throw new BadFileException(picture, "is not a PNG or JPEG picture");
      }
      // Stored anew as PNG, so that whatever was read here can also be printed.
      String hash = store.files().put(out -> ImageIO.write(logo, "png", out));
      return changeSettings(session, Map.of(Setting.LAB_LOGO, hash));
    } catch (IOException e) {
      throw BadFileException.of(picture, e);
    }
  }

  @Override
  public void close() {
    store.close();
  }
}
