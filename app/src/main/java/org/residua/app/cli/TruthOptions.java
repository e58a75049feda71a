package org.residua.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.validate.CellTruth;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Where a validation's truth about cells comes from: a column of labels, or the lab's gates. */
final class TruthOptions {
  @Option(
      names = "--labels",
      paramLabel = "COLUMN",
      description = "The column of cell labels, where a sheet names none.")
  private @Nullable String labels;

  @Option(
      names = "--truth",
      paramLabel = "POPULATION",
      description = "The population of --gates that is CLL.")
  private @Nullable String population;

  @Mixin private final GateOptions gates = new GateOptions();

  Optional<CellTruth> read(CommandSpec command) {
    if (gates.file().isPresent() != (population != null)
        || (population != null && labels != null)) {
      throw new ParameterException(
          command.commandLine(), "give --gates with --truth, or else --labels");
    }
    return gates
        .read(command)
        .map(choice -> CellTruth.gate(choice, Objects.requireNonNull(population)))
        .or(
            () ->
                Optional.ofNullable(labels)
                    .map(column -> CellTruth.labels(column, Optional.empty())));
  }

  Optional<String> labels() {
    return Optional.ofNullable(labels);
  }

  Optional<Path> gatesFile() {
    return gates.file();
  }
}
