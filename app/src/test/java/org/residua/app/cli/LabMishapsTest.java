package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Backend;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.workflow.lab.Tubes;
import org.residua.fcs.Sha256;

/** Shares that are down, full disks and killed processes, as a script meets them. */
class LabMishapsTest {
  @TempDir Path folder;

  private Path lab(String name) {
    Path lab = folder.resolve(name);
    Call.of("lab", "init", "--lab", lab);
    Call.of("import", tube(), "--patient", "P1", "--no-screen", "--lab", lab);
    return lab;
  }

  private Path tube() {
    return Tubes.write(folder.resolve("a.fcs"), Tubes.tube(0).withLeukocytes(2000), 1);
  }

  private static Call backUp(Path lab, Path file) {
    return Call.of("lab", "backup", file, "--lab", lab);
  }

  @Test
  void aLabThatIsNamedButNotThereIsNotMade() throws IOException {
    ProcessBuilder call = OwnProcess.of(folder, "worklist");
    call.environment().put("RESIDUA_LAB", folder.resolve("share/lab").toString());
    Call refused = OwnProcess.run(call);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("lab: there is no lab here");
    assertThat(backUp(folder.resolve("share/lab"), folder.resolve("x.zip")).status()).isEqualTo(1);
    assertThat(folder.resolve("share")).doesNotExist();

    assertThat(OwnProcess.run(OwnProcess.of(folder, "worklist")).status()).isZero();
    assertThat(folder.resolve("home/lab/lab.db")).exists();
  }

  @Test
  void aBackupReplacesOnlyAnOlderOneOfTheSameLab() throws IOException {
    Path lab = lab("lab");
    Path nightly = folder.resolve("nightly.zip");
    Path old = folder.resolve("old.zip");
    backUp(lab, old);
    Files.copy(old, nightly);
    assertThat(backUp(lab, nightly).status()).isZero();
    assertThat(Files.mismatch(old, nightly)).isNotNegative();

    Path behind = folder.resolve("behind");
    Call.of("lab", "restore", old, "--lab", behind);
    String good = Sha256.of(nightly);
    for (Path other : List.of(lab("other"), behind)) {
      assertThat(backUp(other, nightly).err()).contains("nightly.zip: is another lab's backup");
      assertThat(Sha256.of(nightly)).isEqualTo(good);
    }
    assertThat(backUp(behind, old).status()).isZero();

    Path sheet = Files.writeString(folder.resolve("sheet.csv"), "file,name\n");
    assertThat(backUp(lab, sheet).err()).contains("sheet.csv: is not a whole Residua backup");
    assertThat(sheet).hasContent("file,name");
    assertThat(Call.of("export", "cohort", "--out", nightly, "--lab", lab).status()).isEqualTo(1);
    assertThat(Sha256.of(nightly)).isEqualTo(good);
  }

  @Test
  void aKilledRestoreCanBeRunAgain() throws IOException, InterruptedException {
    Path backup = folder.resolve("lab.zip");
    backUp(lab("lab"), backup);
    Path again = folder.resolve("again");
    OwnProcess.killWhen(
        OwnProcess.of(folder, "lab", "restore", backup, "--lab", again),
        () -> Files.exists(again.resolve("lab.db")));
    assertThat(again.resolve("lab.db")).exists();
    assertThat(Call.of("lab", "init", "--lab", again).err()).contains("has not finished");

    assertThat(Call.of("lab", "restore", backup, "--lab", again).out()).startsWith("Intact");
    assertThat(Call.of("worklist", "--lab", again).out()).contains("P1");
    assertThat(Call.of("lab", "restore", backup, "--lab", again).status()).isEqualTo(1);
  }

  @Test
  void aKilledMoveCanBeRunAgain() throws IOException, InterruptedException {
    Path lab = lab("lab");
    Path share = folder.resolve("share");
    Object[] move = {
      "lab",
      "move",
      "--database",
      Backend.emptyDatabase().url(),
      "--database-user",
      "residua",
      "--to",
      share,
      "--lab",
      lab
    };
    // Its password comes on standard input.
    ProcessBuilder first =
        OwnProcess.of(folder, move)
            .redirectInput(Files.createFile(folder.resolve("none")).toFile());
    OwnProcess.killWhen(first, () -> Files.exists(share.resolve("files")));
    assertThat(share.resolve("lab.properties")).doesNotExist();
    Call.of("case", "details", 1, "--accession", "A77", "--lab", lab);

    assertThat(Call.of(move).out()).startsWith("Moved");
    assertThat(Call.of("lab", "verify", "--lab", share).out()).startsWith("Intact");
    assertThat(Call.of("worklist", "--lab", share).out()).contains("A77");
  }

  /** The disk is a small one in memory, which only the shell that mounts it can see. */
  @Test
  void aLabOnAFullDiskIsBackedUpToAnother() throws IOException {
    Path disk = Files.createDirectory(folder.resolve("disk"));
    String mount = "mount -t tmpfs -o size=8m none " + disk;
    Assumptions.assumeTrue(
        Files.exists(Path.of("/usr/bin/unshare"))
            && OwnProcess.run(new ProcessBuilder("unshare", "-m", "sh", "-c", mount)).status()
                == 0);
    Path lab = lab("lab");
    Path backup = folder.resolve("lab.zip");
    backUp(lab, backup);
    Call.of("case", "details", 1, "--accession", "A77", "--lab", lab);
    ProcessBuilder call =
        OwnProcess.of(
            folder,
            "-Djava.io.tmpdir=" + disk,
            "lab",
            "backup",
            backup,
            "--lab",
            disk.resolve("lab"));
    String fill =
        "%s && cp -a %s %s && { cat /dev/zero >%<s/rest 2>/dev/null; exec \"$@\"; }"
            .formatted(mount, lab, disk);
    call.command().addAll(0, List.of("unshare", "-m", "sh", "-c", fill, "sh"));

    assertThat(OwnProcess.run(call)).isEqualTo(new Call(0, "", ""));
    assertThat(Call.of("lab", "restore", backup, "--lab", folder.resolve("again")).out())
        .startsWith("Intact");
    assertThat(Call.of("worklist", "--lab", folder.resolve("again")).out()).contains("A77");
    assertThat(folder).isDirectoryNotContaining("glob:**.rescue");
    assertThat(backUp(lab, backup).status()).isZero();
  }

  @Test
  void anImportThatCannotScreenFailsAndNamesTheFile() throws IOException {
    Path lab = lab("lab");
    String hash = Sha256.of(tube());
    Path stored = lab.resolve("files").resolve(hash.substring(0, 2)).resolve(hash);
    Files.writeString(stored, "damaged");
    Path next = Tubes.write(folder.resolve("b.fcs"), Tubes.tube(0).withLeukocytes(2000), 2);

    Call first = Call.of("import", next, "--lab", lab);
    assertThat(first.status()).isEqualTo(1);
    assertThat(first.err()).startsWith("residua: a.fcs: case 1 was not screened");
    assertThat(first.out()).contains("case 2:").doesNotContain("case 1:");

    Call later = Call.of("import", next, "--lab", lab);
    assertThat(later.status()).isZero();
    assertThat(later.err()).contains("a.fcs: case 1 was not screened");
  }

  @Test
  void outputThatDoesNotFitIsAFailure() throws IOException {
    File full = new File("/dev/full");
    Assumptions.assumeTrue(full.exists());
    Call call =
        OwnProcess.run(OwnProcess.of(folder, "inspect", tube(), "--json").redirectOutput(full));
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).startsWith("residua: standard output:");
  }

  /** The script program lends it a terminal, and passes on all that the terminal shows. */
  @Test
  void aPasswordIsAskedForUnseenWhenOutputIsRedirected() throws IOException {
    Assumptions.assumeTrue(
        Files.exists(Path.of("/proc/self")) && Files.exists(Path.of("/usr/bin/script")));
    Path lab = folder.resolve("lab");
    try (Store store = Store.open(lab)) {
      Staff.of(store);
    }
    ProcessBuilder call = OwnProcess.of(folder, "user", "list", "--user", "ada", "--lab", lab);
    String line = "'" + String.join("' '", call.command()) + "' > " + folder.resolve("users.txt");
    Process terminal = call.command("script", "-qec", line, "/dev/null").start();
    try (Reader screen = terminal.inputReader();
        Writer keys = terminal.outputWriter()) {
      StringWriter shown = new StringWriter();
      while (!shown.toString().matches("(?s).*Password.*: ")) {
        int next = screen.read();
        assertThat(next).as("after %s", shown).isNotNegative();
        shown.write(next);
      }
      keys.append(Staff.PASSWORD + "x\177\r").flush();
      screen.transferTo(shown);
      assertThat(shown.toString()).doesNotContain(Staff.PASSWORD);
    }
    assertThat(folder.resolve("users.txt")).content().contains("rex").doesNotContain("Password");
  }

  @Test
  void redirectedOutputIsUtf8WhateverTheSystemsOwnCharacters() throws IOException {
    Path lab = lab("lab");
    Call.of("case", "details", 1, "--name", "Müller, 王", "--lab", lab);
    Call call =
        OwnProcess.run(
            OwnProcess.of(folder, "-Dstdout.encoding=windows-1252", "worklist", "--lab", lab));
    assertThat(call.out()).contains("Müller, 王");
  }
}
