package org.residua.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.residua.app.output.Output;
import org.residua.app.workflow.files.SplitSample;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Joins a split sample, or converts one file. */
@Command(
    name = "merge",
    description = "Join the files of one sample, or convert one file, into FCS 3.1.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class MergeCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "In the order of acquisition.",
      parameterConsumer = EventFileList.class)
  private List<Path> files;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "A new .fcs file.")
  private Path out;

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    // One slip in the order of the arguments would otherwise overwrite a tube's only record.
    if (Files.exists(out)) {
      throw new BadFileException(out, "already exists; give --out a new name");
    }
    EventTable sample = SplitSample.joinDistinct(files.stream().map(reading::read).toList());
    Output.write(out, bytes -> FcsWriter.write(sample, bytes));
    sample.warnings().stream()
        .filter(warning -> warning.kind().serious())
        .forEach(warning -> cli.terminal().err().println("Warning: " + warning.message()));
    cli.terminal().out().println(Listing.plain(out) + ": " + sample.events() + " events");
    return Cli.DONE;
  }
}
