package org.residua.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.residua.app.report.Product;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/**
 * The root command. A subcommand is a {@code Callable<Integer>} that reaches {@link #terminal()}
 * through a {@code @ParentCommand Cli} field. What it throws becomes one line and status 1, and a
 * {@link ParameterException} becomes status 2.
 */
@Command(
    name = "residua",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    sortSynopsis = false,
    usageHelpWidth = 100,
    description = "Screens flow-cytometry files for minimal residual disease (MRD) in CLL.")
public final class Cli implements Callable<Integer> {
  /** The work was done, whatever the clinical result. */
  public static final int DONE = 0;

  /** An input was refused. */
  public static final int REFUSED = 1;

  /** The call was wrong. */
  public static final int WRONG_CALL = 2;

  /** Every subcommand, in the order of the help. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          // One command a line.
          DemoCommand.class,
          InspectCommand.class,
          TrainCommand.class,
          ScreenCommand.class,
          ValidateCommand.class,
          GateCommand.class,
          SpilloverCommand.class,
          CompareCommand.class,
          ExploreCommand.class,
          MergeCommand.class,
          DeidentifyCommand.class,
          ContrastCommand.class,
          ImportCommand.class,
          WatchCommand.class,
          WorklistCommand.class,
          CaseCommand.class,
          ReportCommand.class,
          ExportCommand.class,
          AssayCommand.class,
          QualityCommand.class,
          UserCommand.class,
          AuditCommand.class,
          LabCommand.class,
          BenchCommand.class,
          HelpTopic.class);

  private final Terminal terminal;
  private final Window window;

  private Cli(Terminal terminal, Window window) {
    this.terminal = terminal;
    this.window = window;
  }

  /** Runs one call and gives its exit status. */
  public static int run(Terminal terminal, Window window, String... args) {
    CommandLine line = parser(terminal, window, args);
    try {
      // A double-click on an associated file arrives as the file's name alone.
      if (line.getSubcommands().size() > 1
          && Stream.of(args).allMatch(name -> new File(name).isFile())) {
        window.open(Stream.of(args).map(Path::of).toList(), false);
        return DONE;
      }
      int status = line.execute(args);
      if (terminal.out().checkError()) {
        terminal
            .err()
            .println("residua: standard output: could not be written in full; is its disk full?");
        return Math.max(status, REFUSED);
      }
      return status;
    } catch (RuntimeException | OutOfMemoryError | LinkageError failure) {
      return refused(terminal, failure);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  static CommandLine parser(Terminal terminal, Window window, String... args) {
    CommandLine line = new CommandLine(new Cli(terminal, window));
    line.getCommandSpec().version(Product.nameAndVersion());
    needed(args).forEach(line::addSubcommand);
    line.getCommandSpec()
        .usageMessage()
        .footer("", "With no command, opens the desktop app, with any files that are named.");
    line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, _) -> wrongCall(terminal, wrong))
        .setExecutionExceptionHandler((failure, _, _) -> refused(terminal, failure));
    return line;
  }

  /** Where a subcommand prints. */
  public Terminal terminal() {
    return terminal;
  }

  /** The desktop app. */
  public Window window() {
    return window;
  }

  @Override
  public Integer call() {
    window.open(List.of(), false);
    return DONE;
  }

  /** Reading a command's options costs start-up time, so a call reads only its own. */
  private static List<Class<?>> needed(String... args) {
    if (args.length == 0) {
      return List.of();
    }
    for (Class<?> command : COMMANDS) {
      Command about = command.getAnnotation(Command.class);
      if (about != null && !about.helpCommand() && about.name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int wrongCall(Terminal terminal, ParameterException wrong) {
    CommandSpec command = wrong.getCommandLine().getCommandSpec();
    terminal
        .err()
        .printf("residua: %s (see %s --help)%n", wrong.getMessage(), command.qualifiedName());
    return WRONG_CALL;
  }

  private static int refused(Terminal terminal, Throwable failure) {
    terminal.refuse(failure);
    if (System.getenv("RESIDUA_TRACE") != null) {
      failure.printStackTrace(terminal.err());
    }
    return REFUSED;
  }
}
