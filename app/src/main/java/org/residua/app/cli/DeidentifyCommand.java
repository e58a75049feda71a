package org.residua.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Identity;
import org.residua.app.workflow.files.Anonymous;
import org.residua.fcs.BadFileException;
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

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "FCS, LMD, CSV or text files.",
      parameterConsumer = EventFileList.class)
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
        Path copy = Anonymous.nameIn(out);
        EventTable clean = Anonymous.copy(reading.read(file), Identity.UNKNOWN);
        Output.write(copy, bytes -> FcsWriter.write(clean, bytes));
        cli.terminal().out().println(Listing.plain(file) + "\t" + Listing.plain(copy));
      } catch (BadFileException e) {
        cli.terminal().refuse(e);
        status = Cli.REFUSED;
      }
    }
    return status;
  }
}
