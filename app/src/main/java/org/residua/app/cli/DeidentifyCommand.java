package org.residua.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.residua.app.output.Output;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Deidentified;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/**
 * Writes copies that can leave the lab. The key to them is printed, and never saved beside them.
 */
@Command(
    name = "deidentify",
    description = "Copy files as FCS 3.1 without identifiers, under numbered names.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class DeidentifyCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "FCS, LMD, CSV or text files.")
  private List<Path> files;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Gets sample-001.fcs and so on.")
  private Path out;

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    int status = Cli.DONE;
    for (Path file : files) {
      try {
        Path copy = nextFreeName();
        EventTable clean = Deidentified.of(reading.read(file));
        Output.write(copy, bytes -> FcsWriter.write(clean, bytes));
        cli.terminal().out().println(Listing.plain(file) + "\t" + Listing.plain(copy));
      } catch (BadFileException e) {
        cli.terminal().refuse(e);
        status = Cli.REFUSED;
      }
    }
    return status;
  }

  private Path nextFreeName() {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> out.resolve(String.format(Locale.ROOT, "sample-%03d.fcs", n)))
        .filter(path -> !Files.exists(path))
        .findFirst()
        .orElseThrow();
  }
}
