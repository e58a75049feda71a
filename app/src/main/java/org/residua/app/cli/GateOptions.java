package org.residua.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.gate.GateChoice;
import org.residua.app.workflow.gate.GatedFile;
import org.residua.engine.exchange.GateFile;
import org.residua.fcs.BadFileException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of every command that applies gates from another program. */
final class GateOptions {
  @Option(
      names = "--gates",
      paramLabel = "GATES",
      description = "Gating-ML 2.0, a FlowJo 10 workspace or a FACSDiva experiment.")
  private @Nullable Path file;

  @Option(
      names = "--group",
      paramLabel = "NAME",
      description =
          "Give every file the gates of this group, worksheet or sample. Default: each file's own.")
  private @Nullable String group;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Reads the gates, if any were named. */
  Optional<GateChoice> read(CommandSpec command) {
    if (file == null && group != null) {
      throw new ParameterException(command.commandLine(), "--group needs --gates");
    }
    return file().map(path -> new GateChoice(GateFile.read(path), Optional.ofNullable(group)));
  }

  /** Says what did not come over as it was, and returns whether every gate could be applied. */
  static boolean tell(Terminal terminal, Path events, GatedFile gated) {
    gated
        .notes()
        .forEach(
            note ->
                terminal
                    .err()
                    .println(Listing.plain("Warning: " + events.getFileName() + ": " + note)));
    gated.problems().forEach(why -> terminal.refuse(new BadFileException(events, why)));
    return gated.problems().isEmpty();
  }
}
