package org.residua.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.WatchedFolder;
import org.residua.fcs.BadFileException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Imports and screens what appears in a folder, until it is stopped. */
@Command(name = "watch", description = "Import and screen each file that arrives in a folder.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class WatchCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "Default: the lab's watched-folder.")
  private @Nullable Path folder;

  @Mixin private final LabOptions options = new LabOptions();

  @Override
  public Integer call() throws IOException {
    return options.visit(cli, this::watch);
  }

  private void watch(Lab lab, Session session) {
    String set = lab.settings().get(Setting.WATCHED_FOLDER);
    Path where = folder == null ? Path.of(set) : folder;
    if ((folder == null && set.isEmpty()) || !Files.isDirectory(where)) {
      throw new Refusal("name a folder that exists, or set the lab's watched-folder");
    }
    Terminal terminal = cli.terminal();
    WatchedFolder watched = lab.watch(session, where);
    terminal.out().println("Watching " + where + ". Stop with Ctrl+C.");
    String lastTrouble = "";
    try {
      while (true) {
        String trouble = round(lab, watched, terminal);
        if (!trouble.isEmpty() && !trouble.equals(lastTrouble)) {
          terminal.err().println("residua: " + trouble);
        }
        lastTrouble = trouble;
        Thread.sleep(WatchedFolder.INTERVAL);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** A share that is down may be mended while this runs, and holds up no screening or message. */
  private static String round(Lab lab, WatchedFolder watched, Terminal terminal) {
    String importing =
        attempt(
            () -> {
              watched.poll().forEach(each -> ImportCommand.tell(terminal, each));
              return "";
            });
    String reporting =
        attempt(
            () -> {
              lab.screening()
                  .runWaiting(terminal.progress(), each -> ImportCommand.tell(terminal, each));
              return lab.exports().deliver().orElse("");
            });
    return Stream.of(importing, reporting)
        .filter(each -> !each.isEmpty())
        .distinct()
        .collect(Collectors.joining("; "));
  }

  private static String attempt(Supplier<String> work) {
    try {
      return work.get();
    } catch (Refusal | BadFileException | UncheckedIOException e) {
      return Failures.describe(e);
    }
  }
}
