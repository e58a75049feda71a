package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.staff.User;
import org.residua.app.records.staff.Users;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Server;
import org.residua.engine.work.Progress;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.Sha256;

class StoreTest {
  @TempDir Path folder;

  @Test
  void aLabFromANewerReleaseIsRefusedUntouched() throws IOException {
    try (Store store = Store.open(folder)) {
      new MadeUpCases(store)
          .execute("UPDATE flyway_schema_history SET version = '99' WHERE version = '2'");
    }
    Map<Path, String> before = contents();
    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("newer release");
    assertThat(contents()).isEqualTo(before);
    Files.writeString(folder.resolve("lab.properties"), "format=2");
    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("newer release");
  }

  @Test
  void aLostDatabaseIsNotReplacedByAnEmptyOne() throws IOException {
    Store.open(folder).close();
    Files.delete(folder.resolve("lab.db"));
    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("restore a backup");
  }

  @Test
  void onlyTheOwnerOrOneGroupCanReadALab() throws IOException {
    Assumptions.assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("unix"));
    Path lab = folder.resolve("lab?#é");
    try (Store store = Store.open(lab)) {
      MadeUpCases bench = new MadeUpCases(store);
      bench.signed(OnEachBackend.ANN);
      store.backUp(bench.staff().administrator(), folder.resolve("lab.zip"), Progress.NONE);
      assertThat(modes(lab)).containsOnly("rwx------", "rw-------");
      assertThat(modes(folder.resolve("lab.zip"))).containsOnly("rw-------");
      store.share(bench.staff().administrator(), Files.getAttribute(lab, "posix:group").toString());
      bench.signed(OnEachBackend.BOB);
      assertThat(modes(lab)).containsOnly("rwxrwx---", "rw-rw----");
    }
  }

  @Test
  void aFullDiskGivesAClearErrorAndAnIntactLab() throws IOException {
    try (Store store = Store.open(folder)) {
      MadeUpCases bench = new MadeUpCases(store);
      bench.signed(OnEachBackend.ANN);
      AtomicFile.Content tooMuch =
          out -> {
            out.write(new byte[100]);
            throw new IOException("No space left on device");
          };
      assertThatThrownBy(() -> store.files().put(tooMuch)).hasMessageContaining("disk is full");
      assertThat(folder.resolve("incoming")).isEmptyDirectory();
      Consumer<Change> pastTheEnd =
          change -> {
            change.handle().select("PRAGMA max_page_count = 1").mapTo(long.class).one();
            change.audit("patient's name", "Ames ".repeat(100_000));
          };
      assertThatThrownBy(() -> store.database().apply("tess", pastTheEnd))
          .hasMessageContaining("disk is full")
          .hasMessageNotContaining("Ames");
      assertThat(bench.problems()).isEmpty();
    }
  }

  @Test
  void aDamagedBackupRestoresNothing() throws IOException {
    Path backup = folder.resolve("lab.zip");
    try (Store store = Store.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(store);
      bench.signed(OnEachBackend.ANN);
      store.backUp(bench.staff().administrator(), backup, Progress.NONE);
    }
    String bytes = Files.readString(backup, StandardCharsets.ISO_8859_1);
    for (String damaged : List.of(bytes.substring(0, 2000), bytes.replace("PDF of", "PDF 0f"))) {
      Files.writeString(backup, damaged, StandardCharsets.ISO_8859_1);
      assertThatThrownBy(() -> Store.restore(backup, folder.resolve("again"), Progress.NONE))
          .hasMessageContaining("not a whole Residua backup");
    }
    assertThat(folder.resolve("again")).isEmptyDirectory();
  }

  @Test
  void aBackupThatLacksADamagedFileReplacesNoEarlierOne() throws IOException {
    Path backup = folder.resolve("lab.zip");
    try (Store store = Store.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(store);
      SignedReport report = bench.signed(OnEachBackend.ANN);
      Session administrator = bench.staff().administrator();
      store.backUp(administrator, backup, Progress.NONE);
      store.backUp(administrator, backup, Progress.NONE);
      assertThat(folder.resolve("incomplete-lab.zip")).doesNotExist();
      Files.delete(store.files().verified(report.pdfHash()));
      assertThatThrownBy(() -> store.backUp(administrator, backup, Progress.NONE))
          .hasMessageContaining("incomplete-lab.zip was written");
    }
    assertThat(Store.restore(backup, folder.resolve("again"), Progress.NONE).problems()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aBackupOverwritesNeitherTheLabThroughALinkNorATube() throws IOException {
    try (Store store = Store.open(folder.resolve("lab"))) {
      Session guest = store.users().guest();
      Path link = Files.createSymbolicLink(folder.resolve("link"), store.folder());
      assertThatThrownBy(() -> store.backUp(guest, link.resolve("lab.db"), Progress.NONE))
          .hasMessageContaining("outside the lab");
      Path tube = Files.writeString(folder.resolve("tube.fcs"), "FCS3.1    ");
      assertThatThrownBy(() -> store.backUp(guest, tube, Progress.NONE))
          .hasMessageContaining("is not a whole Residua backup");
    }
  }

  @Test
  void aDatabaseOnAnotherComputerIsReachedEncryptedUnlessTheAddressSaysOtherwise() {
    Map.of(
            "postgresql://db/lab", "postgresql://db/lab?sslmode=require",
            "postgresql://db:1/lab?x=y", "postgresql://db:1/lab?x=y&sslmode=require",
            "postgresql://db/lab?sslmode=disable", "postgresql://db/lab?sslmode=disable",
            "postgresql://localhost:1/lab", "postgresql://localhost:1/lab")
        .forEach(
            (typed, used) ->
                assertThat(Server.typed(typed, "me", "").url()).isEqualTo("jdbc:" + used));
    assertThatThrownBy(() -> Server.typed("postgresql://me:secret@db/lab", "me", ""))
        .isInstanceOf(Refusal.class)
        .hasMessageNotContaining("secret");
  }

  @Test
  void settingsAreTakenAsPeopleTypeThem() {
    LabSettings typed =
        LabSettings.STANDARD.with(
            Map.of(
                Setting.PAPER,
                "letter",
                Setting.SECOND_SIGNER,
                "YES",
                Setting.VALIDATED_LIMIT,
                "0,002 %"));
    assertThat(typed.get(Setting.PAPER)).isEqualTo("Letter");
    assertThat(typed.secondSigner()).isTrue();
    assertThat(typed.limits().validatedLodPercent()).isEqualTo(0.002);
  }

  @Test
  void aDamagedDescriptorIsNotTakenForANewerRelease() throws IOException {
    Store.open(folder.resolve("lab")).close();
    Files.writeString(folder.resolve("lab/lab.properties"), "");
    assertThatThrownBy(() -> Store.open(folder.resolve("lab")))
        .hasMessageContaining("lab.properties is damaged");
  }

  @Test
  void aLabMovesToPostgresWithItsFilesAndTheOldOneTakesNoMore() {
    Server server = Backend.emptyDatabase();
    Path shared = folder.resolve("shared");
    SignedReport report;
    try (Store store = Store.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(store);
      report = bench.signed(OnEachBackend.ANN);
      store.moveTo(bench.staff().administrator(), server, shared, Progress.NONE);
      assertThatThrownBy(() -> bench.signed(OnEachBackend.BOB)).hasMessageContaining("has moved");
    }
    assertThatThrownBy(() -> Store.open(folder.resolve("lab"))).hasMessageContaining("" + shared);
    try (Store moved = Store.open(shared);
        Store other = Store.open(folder.resolve("other"))) {
      assertThat(moved.server()).contains(server);
      assertThat(moved.signatures().pdf(report)).asString().isEqualTo("PDF of 1 v1");
      assertThat(new MadeUpCases(moved).problems()).isEmpty();
      assertThatThrownBy(
              () -> other.moveTo(other.users().guest(), server, other.folder(), Progress.NONE))
          .hasMessageContaining("already holds a lab");
    }
  }

  @Test
  void accountsEndGuestUseLockWhenIdleAndBarGuessing() {
    AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2027-01-01T00:00:00Z"));
    try (Store store = Store.open(folder, now::get)) {
      Users users = store.users();
      Session guest = users.guest();
      users.add(guest, "Boss", "The Boss", Set.of(Role.ADMINISTRATOR), Staff.password());
      assertThatThrownBy(() -> guest.require("work")).hasMessageContaining("log in");
      assertThatThrownBy(users::guest).hasMessageContaining("log in");

      Staff staff = Staff.of(store);
      Session tess = staff.technician();
      Session watcher = tess.unattended();
      assertThatThrownBy(() -> users.setPassword(tess, "rex", Staff.password()))
          .hasMessageContaining("administrator");
      users.update(staff.administrator(), new User("rex", "Rex", Set.of(Role.TECHNICIAN), true));
      assertThatThrownBy(() -> staff.reviewer().require("sign", Role.REVIEWER))
          .hasMessage("only a reviewer can sign");

      now.set(now.get().plus(Duration.ofMinutes(16)));
      tess.touch();
      assertThatThrownBy(() -> tess.require("work")).hasMessageContaining("locked");
      assertThat(watcher.locked()).isFalse();
      for (int guess = 0; guess < 5; guess++) {
        assertThatThrownBy(() -> tess.unlock("guess".toCharArray())).hasMessageContaining("wrong");
      }
      assertThatThrownBy(() -> tess.unlock(Staff.password())).hasMessageContaining("too many");
      now.set(now.get().plus(Duration.ofMinutes(6)));
      tess.unlock(Staff.password());
      assertThat(tess.locked()).isFalse();
    }
  }

  @Test
  void theLabsOwnStatementNeedsARecordedValidation() {
    assertThatThrownBy(() -> LabSettings.STANDARD.with(Map.of(Setting.STATEMENT, "For care")))
        .hasMessageContaining("validation");
    assertThatThrownBy(() -> LabSettings.STANDARD.with(Map.of(Setting.LOD_CELLS, "60")))
        .isInstanceOf(Refusal.class);
  }

  private Map<Path, String> contents() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).collect(Collectors.toMap(each -> each, Sha256::of));
    }
  }

  private static Set<String> modes(Path root) throws IOException {
    Set<String> modes = new HashSet<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path each : all.toList()) {
        modes.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(each)));
      }
    }
    return modes;
  }
}
