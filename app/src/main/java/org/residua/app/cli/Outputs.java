package org.residua.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.residua.app.output.Output;
import org.residua.app.report.FileNames;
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

  /** Each file's outputs, by its stem. It is a wrong call if two files would share them. */
  static List<Path> byStem(
      CommandSpec command, List<Path> files, Path folder, List<String> endings) {
    // Names that differ only in case are one name on Windows and macOS.
    Map<String, Path> stems = new HashMap<>();
    List<Path> outputs = new ArrayList<>();
    for (Path file : files) {
      String stem = FileNames.stem(file);
      Path other = stems.put(stem.toLowerCase(Locale.ROOT), file);
      if (other != null) {
        throw new ParameterException(
            command.commandLine(),
            other + " and " + file + " would both be written as " + stem + endings.getFirst());
      }
      endings.forEach(ending -> outputs.add(folder.resolve(stem + ending)));
    }
    return outputs;
  }

  /** Makes a folder, so that one which cannot be made is refused at once. */
  static void prepare(Path folder) {
    Output.folder(folder);
  }
}
