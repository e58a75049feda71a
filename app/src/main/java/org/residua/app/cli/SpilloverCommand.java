package org.residua.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.report.MatrixCsv;
import org.residua.app.workflow.gate.StainFiles;
import org.residua.engine.spillover.SingleStains;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Works out a spillover matrix from single-stain controls. */
@Command(
    name = "spillover",
    description = "Work out a spillover matrix from single-stain controls.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SpilloverCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "One control for each dye, in any order, or a folder of them.",
      parameterConsumer = EventFileList.class)
  private List<Path> files = List.of();

  @Option(
      names = "--unstained",
      paramLabel = "FILE",
      description = "The same cells or beads, without a dye.")
  private @Nullable Path unstained;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "MATRIX.csv",
      description = "The matrix, for --matrix.")
  private Path out;

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    Optional<Path> blank = Optional.ofNullable(unstained);
    Outputs.spare(command, Stream.concat(files.stream(), blank.stream()).toList(), List.of(out));
    SingleStains found = StainFiles.matrix(files, blank, reading::read, cli.terminal().progress());
    MatrixCsv.write(found.matrix(), out);
    List<String> detectors = found.matrix().spectra().detectors();
    Listing listing =
        new Listing()
            .row(
                Stream.concat(Stream.of("Control", "Stained", "Percent of"), detectors.stream())
                    .toArray());
    for (int row = 0; row < detectors.size(); row++) {
      SingleStains.SingleStain stain = found.stains().get(row);
      Stream<String> shares =
          found.matrix().spectra().rows().get(row).stream()
              .map(share -> String.format(Locale.ROOT, "%.2f", 100 * share));
      listing.row(
          Stream.concat(Stream.of(stain.file(), stain.stained(), stain.detector()), shares)
              .toArray());
    }
    listing.print(cli.terminal().out());
    found
        .warnings()
        .forEach(warning -> cli.terminal().err().println("Warning: " + Listing.plain(warning)));
    return Cli.DONE;
  }
}
