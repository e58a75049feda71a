package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.residua.app.workflow.files.FileWording;
import org.residua.app.workflow.files.Inspection;
import org.residua.engine.panel.ChannelQuestion;
import org.residua.engine.panel.PanelChannel;
import org.residua.fcs.AmbiguousFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.TextColumn;
import org.residua.fcs.ValueScale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Shows how a file is understood. */
@Command(name = "inspect", description = "Show a file's events, channels, markers and warnings.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(paramLabel = "FILE", description = "An FCS, LMD, CSV or text file.")
  private Path file;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() throws IOException {
    Inspection inspection = Inspection.of(read(reading.options()));
    PrintWriter out = cli.terminal().out();
    if (json) {
      inspection.writeJson(out);
      out.println();
    } else {
      print(inspection, out);
    }
    return Cli.DONE;
  }

  /**
   * Looking is how a doubt gets settled, so one that leaves the numbers right is only a warning.
   */
  private EventTable read(ReadOptions options) {
    try {
      return reading.read(file, options);
    } catch (AmbiguousFileException doubt) {
      ReadOptions likeliest =
          switch (doubt.question()) {
            case SCALE -> options.withScale(ValueScale.parse(doubt.details().getFirst()));
            case DATASET -> options.withDataset(0);
            case COLUMNS, DECIMAL -> throw FormatOptions.refusal(doubt);
          };
      String advice = "Before it can be analysed: " + FormatOptions.refusal(doubt).reason() + ".";
      return read(likeliest).toBuilder()
          .warning(new FileWarning(FileWarning.Kind.AMBIGUOUS, advice))
          .build();
    }
  }

  private static void print(Inspection inspection, PrintWriter out) {
    EventTable table = inspection.table();
    new Listing()
        .fact("File", table.name())
        .fact("Cytometer", table.keyword("$CYT").orElse(""))
        .fact("Events", String.format(Locale.ROOT, "%,d", table.events()))
        .fact("Values", FileWording.of(table.scale()))
        .fact("Compensation", FileWording.of(table.spilloverStatus()))
        .fact(
            "Text columns",
            String.join(", ", table.textColumns().stream().map(TextColumn::name).toList()))
        .print(out);
    out.println();
    Listing channels =
        new Listing("Name", "Label", "Read as", "Dye", "Min", "Max", "Mean", "Compensated mean");
    for (Inspection.Summary summary : inspection.channels()) {
      PanelChannel channel = summary.channel();
      channels.row(
          channel.channel().name(),
          channel.channel().label(),
          channel.use(),
          channel.dye(),
          figure(summary.min()),
          figure(summary.max()),
          figure(summary.mean()),
          summary.compensatedMean().isPresent()
              ? figure(summary.compensatedMean().getAsDouble())
              : "");
    }
    channels.print(out);
    if (!table.warnings().isEmpty() || !inspection.questions().isEmpty()) {
      out.println();
    }
    for (ChannelQuestion question : inspection.questions()) {
      out.println("Question: " + question.text());
    }
    if (!inspection.questions().isEmpty()) {
      out.println(
          "Answer with --map CHANNEL=USE, or once for the lab with: residua assay map FILE"
              + " CHANNEL=USE");
    }
    for (FileWarning warning : table.warnings()) {
      out.println((warning.kind().serious() ? "Warning: " : "Note: ") + warning.message());
    }
  }

  private static String figure(double value) {
    boolean whole = Math.abs(value) >= 1_000 || value == Math.rint(value);
    return String.format(Locale.ROOT, whole ? "%.0f" : "%.2f", value);
  }
}
