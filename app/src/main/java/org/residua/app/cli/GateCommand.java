package org.residua.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.records.identity.WhiteCount;
import org.residua.app.report.FileNames;
import org.residua.app.report.StatisticsCsv;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.gate.GateChoice;
import org.residua.app.workflow.gate.GatedFile;
import org.residua.fcs.EventTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Applies gates from another program to files. It needs no model, no CLL panel and no lab. */
@Command(
    name = "gate",
    description = "Apply gates to files, and write each population's statistics.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class GateCommand implements Callable<Integer> {
  static final String STATISTICS = ".statistics.csv";
  private static final String MEMBERS = ".gates.csv";
  private static final String GATING_ML = ".gating-ml.xml";
  private static final String BATCH = "statistics.csv";

  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "FCS, LMD, CSV or TSV files, or folders of them.",
      parameterConsumer = EventFileList.class)
  private List<Path> files = List.of();

  @Mixin private final GateOptions gates = new GateOptions();

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path out;

  @Option(
      names = "--cells",
      description = "Also write each event's populations, as STEM.gates.csv.")
  private boolean cells;

  @Option(
      names = "--gating-ml",
      description = "Also write each file's gates, as STEM.gating-ml.xml.")
  private boolean gatingMl;

  @Option(
      names = "--leukocytes",
      paramLabel = "POPULATION",
      description = "The gate that holds the leukocytes. Default: one of that name.")
  private @Nullable String leukocytes;

  @Option(
      names = "--b-cells",
      paramLabel = "POPULATION",
      description = "The gate that holds the B cells. Default: one of that name.")
  private @Nullable String bCells;

  @Option(
      names = "--white-count",
      paramLabel = "N",
      description = "The white count in 10^9/L, for cells per microlitre.")
  private @Nullable String whiteCount;

  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    checkCall();
    GateChoice choice = gates.read(command).orElseThrow();
    Outputs.prepare(out);
    List<StatisticsCsv.TubeFigures> batch = new ArrayList<>();
    boolean whole = true;
    for (int i = 0; i < files.size(); i++) {
      Path file = files.get(i);
      cli.terminal().progress().report("Gating " + file.getFileName(), i / (double) files.size());
      try {
        EventTable table = reading.read(file);
        GatedFile gated = choice.apply(table);
        batch.add(write(FileNames.stem(file), gated));
        table.warnings().stream()
            .filter(warning -> warning.kind().serious())
            .forEach(
                warning ->
                    cli.terminal()
                        .err()
                        .println(
                            Listing.plain("Warning: " + table.name() + ": " + warning.message())));
        whole &= GateOptions.tell(cli.terminal(), file, gated);
      } catch (RuntimeException | OutOfMemoryError e) {
        cli.terminal().refuse(Failures.about(file, e));
        whole = false;
      }
    }
    if (files.size() > 1 && !batch.isEmpty()) {
      Output.write(out.resolve(BATCH), bytes -> StatisticsCsv.write(batch, bytes));
    }
    return whole ? Cli.DONE : Cli.REFUSED;
  }

  private StatisticsCsv.TubeFigures write(String stem, GatedFile gated) {
    OptionalDouble perMicrolitre =
        whiteCount == null
            ? OptionalDouble.empty()
            : WhiteCount.parse(whiteCount).stream().map(count -> 1_000 * count).findFirst();
    StatisticsCsv.TubeFigures figures =
        gated.statistics(
            new GatedFile.Bases(
                Optional.ofNullable(leukocytes), Optional.ofNullable(bCells), perMicrolitre));
    Output output = new Output();
    if (cells) {
      output.add(out.resolve(stem + MEMBERS), gated::writeMembers);
    }
    if (gatingMl) {
      output.add(out.resolve(stem + GATING_ML), gated.gatingMl());
    }
    output
        .add(out.resolve(stem + STATISTICS), bytes -> StatisticsCsv.write(List.of(figures), bytes))
        .write();
    Listing listing = new Listing(Listing.plain(figures.sample()), "Events", "% of parent");
    for (StatisticsCsv.Entry entry : figures.populations()) {
      entry
          .figures()
          .ifPresent(
              own ->
                  listing.row(
                      "  " + entry.path(),
                      own.count(),
                      Double.isNaN(own.percentOfParent())
                          ? ""
                          : String.format(Locale.ROOT, "%.4g", own.percentOfParent())));
    }
    listing.print(cli.terminal().out());
    return figures;
  }

  private void checkCall() {
    Path gatesFile =
        gates
            .file()
            .orElseThrow(
                () ->
                    new ParameterException(
                        command.commandLine(), "Missing required option: '--gates=GATES'"));
    if (whiteCount != null && (files.size() > 1 || WhiteCount.parse(whiteCount).isEmpty())) {
      throw new ParameterException(
          command.commandLine(),
          "--white-count is one file's count, such as 6.5 (in 10^9/L) or 6500/uL");
    }
    List<String> endings = new ArrayList<>(List.of(STATISTICS, MEMBERS));
    if (gatingMl) {
      endings.add(GATING_ML);
    }
    Outputs.spare(
        command,
        Stream.concat(files.stream(), Stream.of(gatesFile)).toList(),
        Outputs.byStem(command, files, out, endings));
  }
}
