package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.assay.ModelFile;
import picocli.CommandLine.ParameterException;

/**
 * Runs the commands that the README and the manual show, wherever they stand. One that works on a
 * lab must succeed at some stage of a case's life, for some user.
 */
class DocumentedCommandsTest {
  /** These train or measure. The quick test only reads them, as the program would. */
  private static final String SLOW =
      "(?s)(demo.*--out|bench|train|compare|assay (check|retrain)).*";

  private static final List<Path> STAGES = new ArrayList<>();

  @TempDir static Path labs;
  @TempDir Path folder;

  static List<List<ShownCommand>> blocks() throws IOException {
    return ShownCommand.inTheManual();
  }

  static Stream<List<ShownCommand>> slowBlocks() throws IOException {
    return blocks().stream()
        .filter(block -> block.stream().anyMatch(each -> each.text().matches(SLOW)));
  }

  @BeforeAll
  static void liveThroughACase() throws IOException {
    Path lab = labs.resolve("lab");
    Call.of("lab", "init", "--lab", lab);
    STAGES.add(copy(lab, labs.resolve("new")));
    try (Store store = Store.open(lab)) {
      Staff.of(store);
    }
    ModelFile.write(Tubes.model(), labs.resolve("model"));
    for (String patient : List.of("P1", "0012345")) {
      Tubes.write(
          labs.resolve(patient),
          Tubes.named(300, patient, "A" + patient).withLeukocytes(3000),
          patient.length());
    }
    for (String steps :
        List.of(
            "tess assay add ERIC @model; tess import @P1 @0012345",
            "rex assay approve 1; tess case outside 1 0.1 --collected 2026-01-01 --specimen PB"
                + " --from X",
            "tess case details 1 --accession B1 --reason typo",
            "rex case overrule 1 --reason right; tess case submit 1",
            "rex case sign 1 --comment seen; ada lab set watched-folder @inbox; ada lab backup"
                + " @backup")) {
      Files.createDirectories(labs.resolve("inbox"));
      for (String step : steps.split("; ", -1)) {
        String[] words =
            (step.replaceFirst("(\\w+) (.*)", "$2 --user $1") + " --lab @lab").split(" ", -1);
        assertThat(run(Stream.of(words).map(word -> word.replace("@", labs + "/")).toList()).err())
            .as(step)
            .isEmpty();
      }
      STAGES.add(1, copy(lab, labs.resolve("stage" + STAGES.size())));
    }
  }

  @Test
  void commandsAreFoundInBlocksSentencesAndTables() throws IOException {
    String page =
        """
        Run `residua lab status`.

        ```sh
        ./residua screen FILE... [--cells] \\
          --out "a b"   # why
        ```

        | Command | Does |
        |---|---|
        | `audit list`, `export FILE` | `--case` |
        """;
    assertThat(ShownCommand.in(page))
        .map(block -> block.getFirst().words().toString())
        .containsExactly(
            "[screen, FILE, --out, a b]",
            "[lab, status]",
            "[audit, list]",
            "[audit, export, FILE]");
    assertThat(
            blocks().stream()
                .flatMap(List::stream)
                .map(each -> each.names().isEmpty() ? "" : each.names().getFirst()))
        .containsAll(ShownCommand.parser().getSubcommands().keySet());
  }

  @ParameterizedTest
  @MethodSource("blocks")
  void eachWorksAsShown(List<ShownCommand> block) throws IOException, InterruptedException {
    perform(block, false);
  }

  @Tag("acceptance")
  @ParameterizedTest
  @MethodSource("slowBlocks")
  void soDoTheSlowOnes(List<ShownCommand> block) throws IOException, InterruptedException {
    perform(block, true);
  }

  private void perform(List<ShownCommand> block, boolean slow)
      throws IOException, InterruptedException {
    List<String> refusals = new ArrayList<>();
    for (Path stage : STAGES) {
      Path place = Files.createDirectory(folder.resolve(stage.getFileName()));
      Path lab = copy(stage, place.resolve("lab"));
      ManualProps props = new ManualProps(place, labs.resolve("backup"), slow ? 30_000 : 3_000);
      int before = refusals.size();
      for (ShownCommand shown : block) {
        List<String> call = checked(shown, props);
        boolean runs =
            !call.isEmpty() && !call.contains("cuda") && (slow || !shown.text().matches(SLOW));
        if (runs && refusals.size() == before) {
          refusals.addAll(refusalsOf(shown, call, lab));
        }
      }
      if (refusals.size() == before) {
        return;
      }
    }
    fail("%s was refused:%n%s", block, String.join("", refusals.stream().distinct().toList()));
  }

  /** Gives no words for a command that is only mentioned. */
  private static List<String> checked(ShownCommand shown, ManualProps props) throws IOException {
    assertThat(shown.command().optionsMap().keySet()).as("%s", shown).containsAll(shown.options());
    List<String> call = props.complete(shown);
    try {
      ShownCommand.parser().parseArgs(call.toArray(String[]::new));
      return shown.whole() || shown.command().subcommands().isEmpty() ? call : List.of();
    } catch (ParameterException e) {
      assertThat(shown.whole()).as("%s: %s", shown, e.getMessage()).isFalse();
      return List.of();
    }
  }

  private List<String> refusalsOf(ShownCommand shown, List<String> call, Path lab)
      throws IOException, InterruptedException {
    boolean inLab = shown.command().findOption("--lab") != null;
    if (inLab && !call.contains("--lab")) {
      boolean fresh = shown.text().startsWith("lab restore");
      call.addAll(List.of("--lab", fresh ? lab + "-restored" : lab.toString()));
    }
    if (shown.text().startsWith("bench")) {
      call.addAll(List.of("--events", "50000"));
    }
    List<String> refusals = new ArrayList<>();
    for (String user :
        inLab && !call.contains("--user") ? List.of("", "rex", "ada") : List.of("")) {
      List<String> words = new ArrayList<>(call);
      words.addAll(user.isEmpty() ? List.of() : List.of("--user", user));
      Call done =
          switch (String.join(" ", shown.names())) {
            // It writes into the user's home folder.
            case "lab use" -> OwnProcess.run(OwnProcess.of(folder, words.toArray()));
            case "watch" -> runUntilIdle(words);
            default -> run(words);
          };
      if (done.status() == 0) {
        return List.of();
      }
      refusals.add(shown + ": " + done.err());
    }
    return refusals;
  }

  private static Call run(List<String> words) {
    String second = words.contains("--database") ? "" : Staff.PASSWORD;
    return Call.typing(Staff.PASSWORD + "\n" + second + "\n", words.toArray());
  }

  private static Call runUntilIdle(List<String> words) throws InterruptedException {
    AtomicReference<Call> done = new AtomicReference<>();
    Thread watcher = Thread.ofPlatform().start(() -> done.set(run(words)));
    while (watcher.isAlive()) {
      if (Stream.of(watcher.getStackTrace())
          .anyMatch(frame -> frame.getMethodName().equals("sleep"))) {
        watcher.interrupt();
      }
      watcher.join(20);
    }
    return done.get();
  }

  private static Path copy(Path from, Path to) throws IOException {
    try (Stream<Path> all = Files.walk(from)) {
      for (Path each : all.toList()) {
        Files.copy(each, to.resolve(from.relativize(each)));
      }
    }
    return to;
  }
}
