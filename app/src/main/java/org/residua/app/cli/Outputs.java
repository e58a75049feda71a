package org.residua.app.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import org.residua.app.output.Output;
import org.residua.fcs.Targets;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks a command's outputs before any work is done. */
final class Outputs {
  private Outputs() {}

  /** Makes it a wrong call to write over an input. */
  static void spare(CommandSpec command, Collection<Path> inputs, Collection<Path> outputs) {
    Set<Path> read = inputs.stream().map(Targets::resolved).collect(Collectors.toSet());
    for (Path output : outputs) {
      if (read.contains(Targets.resolved(output))) {
        throw new ParameterException(
            command.commandLine(), output + " is an input, and would be overwritten");
      }
    }
  }

  /** Makes a folder, so that one which cannot be made is refused at once. */
  static void prepare(Path folder) {
    Output.folder(folder);
  }
}
