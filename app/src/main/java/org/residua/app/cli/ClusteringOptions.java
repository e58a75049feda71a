package org.residua.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.residua.fcs.EventTable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The one file that compare and explore work on, which of its channels, and where they write. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ClusteringOptions {
  @Parameters(paramLabel = "FILE", description = "An FCS, LMD, CSV or TSV file.")
  Path file;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  Path out;

  @Option(
      names = "--channels",
      split = ",",
      paramLabel = "NAME",
      description = "By name, label or marker. Default: scatter and every marker.")
  List<String> channels = List.of();

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  EventTable read() {
    return reading.read(file);
  }
}
