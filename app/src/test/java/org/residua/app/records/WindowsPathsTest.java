package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.output.Output;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Disks;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Unfinished;

/** The code for paths and locks, on a file system in memory that follows Windows' rules. */
class WindowsPathsTest {
  private static final String SHARE = "\\\\flow\\data\\";

  private final FileSystem windows =
      Jimfs.newFileSystem(Configuration.windows().toBuilder().setRoots("C:\\", SHARE).build());

  @AfterEach
  void closeFileSystem() throws IOException {
    windows.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\Flow lab\\lab", SHARE + "Hämatologie\\lab", SHARE})
  void aSharedLabsFolderKeepsItsFilesAndSeal(String name) throws IOException {
    Path root = windows.getPath(name);
    try (Unfinished home = Unfinished.claim(root)) {
      home.folder().describe(Map.of("from", SHARE));
    }
    LabFolder folder = LabFolder.existing(root);
    FileStore files = new FileStore(folder);
    assertThat(files.read(files.put(new byte[] {1, 2}))).containsExactly(1, 2);
    files.sweep();
    AuditSeal seal = new AuditSeal(folder);
    seal.write(new AuditSeal.Link(1, "aa"));
    seal.write(new AuditSeal.Link(2, "bb"));
    assertThat(seal.read()).contains(new AuditSeal.Link(2, "bb"));
    assertThat(folder.descriptor()).containsEntry("from", SHARE);
    assertThat(Unfinished.marks(root)).isFalse();
  }

  @Test
  void sqliteIsRefusedOnAShareAndNothingIsMade() throws IOException {
    Path lab = windows.getPath(SHARE + "lab");
    assertThatThrownBy(() -> Store.open(lab)).hasMessageContaining("on a network share");
    assertThat(lab).doesNotExist();
    LabFolder.claim(lab).describe(Map.of());
    assertThatThrownBy(() -> Store.open(lab)).hasMessageContaining("on a network share");
    assertThat(lab.resolve("lab.db")).doesNotExist();
    Disks.requireLocal(windows.getPath("C:\\lab"));
  }

  @Test
  void aShareIsKnownByItsFileSystemElsewhere() {
    assertThat(List.of("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "fuse.sshfs"))
        .allMatch(Disks::remote);
    assertThat(List.of("ext4", "xfs", "btrfs", "apfs", "overlay", "tmpfs", "fuseblk"))
        .noneMatch(Disks::remote);
  }

  @Test
  void whatAKilledMoveLeftIsClearedButNothingElse() throws IOException {
    Path root = windows.getPath(SHARE + "lab");
    Files.createDirectories(root.resolve("files\\ab"));
    assertThatThrownBy(() -> Unfinished.claim(root)).hasMessageContaining("new or empty folder");
    Files.createFile(root.resolve(Unfinished.MARKER));
    Files.createFile(root.resolve("notes.txt"));
    Unfinished.claim(root).close();
    assertThat(root.resolve("files")).doesNotExist();
    assertThat(root.resolve("notes.txt")).exists();
  }

  @Test
  void anOutputKnowsAFileUnderAnotherLetterCase() throws IOException {
    Path sheet = Files.writeString(windows.getPath(SHARE + "Sheet.CSV"), "file,name\n");
    byte[] cohort = "case,state,version,\n".getBytes(StandardCharsets.UTF_8);
    assertThatThrownBy(() -> Output.write(windows.getPath(SHARE + "sheet.csv"), cohort))
        .hasMessageContaining("would be overwritten");
    assertThat(sheet).hasContent("file,name");
    Path table = windows.getPath(SHARE + "new\\cohort.csv");
    Output.write(table, cohort);
    Output.write(table, "case,state,version,\n1\n".getBytes(StandardCharsets.UTF_8));
    assertThat(table).hasContent("case,state,version,\n1");
  }
}
