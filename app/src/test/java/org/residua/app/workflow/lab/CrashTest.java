package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.records.StoreClerk;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Setting;
import org.residua.engine.work.Progress;

/** Kills a real process at work, and looks at what it left. */
class CrashTest {
  private static final List<String> STEPS = List.of("import", "signing", "analysis");

  @TempDir Path folder;

  @Test
  void killsAmidTheStoresWritesLoseNothing() throws IOException, InterruptedException {
    kill(StoreClerk.class, 3);
  }

  @Tag("acceptance")
  @ParameterizedTest
  @ValueSource(classes = {StoreClerk.class, Clerk.class})
  void aHundredKillsLoseNothing(Class<?> clerk) throws IOException, InterruptedException {
    kill(clerk, 100);
  }

  private void kill(Class<?> clerk, int times) throws IOException, InterruptedException {
    Path outbox = Files.createDirectory(folder.resolve("hl7"));
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      Staff staff = Staff.of(lab.store());
      if (clerk == Clerk.class) {
        Tubes.equip(lab, staff);
      }
      lab.changeSettings(staff.administrator(), Map.of(Setting.HL7_FOLDER, outbox.toString()));
    }
    Random random = new Random(8);
    List<String> acknowledged = new ArrayList<>();
    for (int run = 1; run <= times; run++) {
      acknowledged.addAll(killDuring(clerk, STEPS.get(run % 3), run, random));
      try (Lab lab = Lab.open(folder.resolve("lab"))) {
        acknowledged.forEach(line -> assertKept(lab.store(), line.split(" ", -1)));
        assertThat(lab.store().verify(Progress.NONE).problems()).isEmpty();
        assertThat(lab.exports().deliver()).isEmpty();
        lab.store().worklist().forEach(each -> assertWhole(lab.store(), each, outbox));
      }
    }
    assertThat(acknowledged).anyMatch(line -> line.startsWith("signed"));
  }

  /** A new process mostly loads classes, so three kills in four wait for one of its writes. */
  private List<String> killDuring(Class<?> main, String step, int run, Random random)
      throws IOException, InterruptedException {
    Process clerk =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-XX:ActiveProcessorCount=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                folder.toString(),
                String.valueOf(run))
            .redirectErrorStream(true)
            .start();
    List<String> lines = new ArrayList<>();
    try (BufferedReader said = clerk.inputReader(StandardCharsets.UTF_8)) {
      readUntil(said, "begin " + step, lines);
      int writes = run % 4 == 0 ? 0 : 1 + random.nextInt(step.equals("signing") ? 14 : 5);
      for (int seen = 0; seen < writes; seen++) {
        String before = traces();
        while (clerk.isAlive() && traces().equals(before)) {
          Thread.sleep(1);
        }
      }
      Thread.sleep(random.nextInt(writes == 0 ? 800 : 3));
      clerk.toHandle().destroyForcibly();
      clerk.waitFor();
      said.lines().forEach(lines::add);
    } finally {
      clerk.destroyForcibly();
    }
    return lines.stream()
        .filter(line -> line.matches("(imported|analysed) \\d+|signed \\d+ \\w{64}"))
        .toList();
  }

  /** Changes with each stored file, each commit and each new seal. */
  private String traces() {
    return Stream.of("incoming", "lab.db-wal", "audit.seal")
        .map(name -> folder.resolve("lab").resolve(name).toFile())
        .map(file -> file.lastModified() + " " + file.length())
        .collect(Collectors.joining(" "));
  }

  private static void readUntil(BufferedReader said, String wanted, List<String> lines)
      throws IOException {
    for (String line = said.readLine(); !wanted.equals(line); line = said.readLine()) {
      assertThat(line).as("the clerk stopped by itself: %s", lines).isNotNull();
      lines.add(line);
    }
  }

  private static void assertKept(Store store, String[] words) {
    CaseRecord kept = store.cases().get(Long.parseLong(words[1]));
    if (!words[0].equals("imported")) {
      assertThat(kept.result()).isPresent();
    }
    if (words[0].equals("signed")) {
      assertThat(store.signatures().of(kept.id()).getFirst().pdfHash()).isEqualTo(words[2]);
    }
  }

  private static void assertWhole(Store store, CaseRecord each, Path outbox) {
    boolean signed = each.state() == CaseState.SIGNED;
    assertThat(store.cases().sources(each.id())).hasSize(1);
    assertThat(each.result().isEmpty()).isEqualTo(each.state() == CaseState.IMPORTED);
    assertThat(store.signatures().of(each.id())).hasSize(signed ? 1 : 0);
    assertThat(Files.exists(outbox.resolve("case" + each.id() + "-v1.hl7"))).isEqualTo(signed);
  }
}
