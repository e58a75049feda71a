package org.residua.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.records.Identity;
import org.residua.app.report.FileNames;
import org.residua.app.report.ModelWording;
import org.residua.app.report.Pages;
import org.residua.app.report.Paper;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.files.AnalysedEvents;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.app.workflow.screen.ScreenedFile;
import org.residua.app.workflow.screen.SideBySide;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.compute.Device;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.screen.Screening;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Screens files and writes their preliminary reports. It touches no lab. */
@Command(name = "screen", description = "Screen files for CLL, and write a PDF and JSON for each.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ScreenCommand implements Callable<Integer> {
  /** A gated file, and the events that its own labels call CLL. */
  private record Opened(Sample sample, Optional<BitSet> truth) {}

  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "FCS, LMD, CSV or TSV files, or folders of them.",
      parameterConsumer = EventFileList.class)
  private List<Path> files = List.of();

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "From `train`. Without one, the best result is needs-review.")
  private @Nullable Path model;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path out;

  @Option(names = "--cells", description = "Also write each event's call, as STEM.cells.csv.")
  private boolean cells;

  @Option(
      names = "--fcs",
      description = "Also write the events with their calls, as STEM.analysed.fcs.")
  private boolean fcs;

  @Option(
      names = "--labels",
      paramLabel = "COLUMN",
      description = "Score the calls against a column.")
  private @Nullable String labels;

  @Option(names = "--positive", paramLabel = "LABEL", description = "The label that means CLL.")
  private @Nullable String positive;

  @Option(
      names = "--diagnostic",
      paramLabel = "FILE",
      description = "The patient's diagnostic sample, whose clone is searched for as well.")
  private @Nullable Path diagnostic;

  @Option(
      names = "--other-clone",
      description = "The diagnostic sample's clone is not CLL: report it as another clone.")
  private boolean otherClone;

  @Option(names = "--paper", paramLabel = "SIZE", description = "A4 or Letter. Default: A4.")
  private Paper paper = Paper.A4;

  @Mixin private final LimitOptions limitOptions = new LimitOptions();
  @Mixin private final DeviceOption deviceOption = new DeviceOption();
  @Mixin private final IdentityOptions identity = new IdentityOptions();
  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    checkCall();
    Limits limits = limitOptions.limits(command);
    Identity typed =
        WrongCall.unless(command, () -> identity.over(Identity.UNKNOWN, Dates.Order.UNKNOWN));
    // The first files are read and gated while the model loads.
    var ready = new CompletableFuture<FileScreener>();
    Device device = deviceOption.open();
    var batch =
        new SideBySide<>(
            files,
            cli.terminal().progress(),
            (file, turn, progress) -> screen(file, ready::join, typed, device, turn, progress));
    Thread.ofPlatform().daemon().start(Pages::warmUp);
    try (FileScreener screener =
        new FileScreener(Optional.ofNullable(model).map(ModelFile::read), device, limits)) {
      Outputs.prepare(out);
      if (diagnostic != null) {
        Sample first = Preparation.prepare(reading.read(diagnostic));
        if (otherClone) {
          screener.learnOtherClone(first, cli.terminal().progress());
        } else {
          screener.learn(first, cli.terminal().progress());
        }
      }
      ready.complete(screener);
      return tellEach(batch);
    } finally {
      ready.cancel(false);
    }
  }

  private int tellEach(SideBySide<String> batch) {
    int status = Cli.DONE;
    for (Path file : files) {
      try {
        batch.next().lines().forEach(line -> cli.terminal().out().println(line));
      } catch (RuntimeException | OutOfMemoryError e) {
        cli.terminal().refuse(Failures.about(file, e));
        status = Cli.REFUSED;
      }
    }
    return status;
  }

  private Opened open(Path file) {
    EventTable table = reading.read(file);
    if (labels == null) {
      return new Opened(Preparation.prepare(table), Optional.empty());
    }
    BitSet truth = CellLabels.positives(table, labels, Optional.ofNullable(positive));
    return new Opened(Preparation.prepare(CellLabels.withheld(table, labels)), Optional.of(truth));
  }

  /** Writes a file's outputs, and gives what to say of it. */
  private String screen(
      Path file,
      Supplier<FileScreener> screener,
      Identity typed,
      Device device,
      SideBySide.Turn turn,
      Progress progress) {
    progress.report("Reading " + file.getFileName(), 0);
    Opened opened = open(file);
    Screening found = screener.get().search(opened.sample(), progress.part(0.1, 0.7));
    ScreenedFile done = turn.take(() -> screener.get().conclude(found, typed));
    Optional<Confusion> scored =
        opened.truth().map(cll -> CellLabels.against(cll, done.analysis()));
    progress.report("Writing the report", 0.7);
    Output output = new Output();
    if (fcs) {
      EventTable events = AnalysedEvents.of(done.analysis(), device, progress.part(0.7, 0.9));
      output.add(
          out.resolve(FileNames.stem(file) + AnalysedEvents.ENDING),
          bytes -> FcsWriter.write(events, bytes));
    }
    done.write(output, out, FileNames.stem(file), cells, scored, paper, device);
    StringWriter said = new StringWriter();
    PrintWriter say = new PrintWriter(said);
    tell(say, done);
    scored.ifPresent(calls -> say.println("  Against the labels: " + ModelWording.rates(calls)));
    return said.toString();
  }

  static void tell(PrintWriter out, ScreenedFile done) {
    MrdResult result = done.analysis().result();
    String detail = ResultWording.detail(result);
    String name = done.run().fileName() + (done.run().simulated() ? " [simulated]" : "");
    out.println(name + ": " + ResultWording.headline(result) + ". " + Listing.plain(detail));
    Stream.concat(result.flags().stream().map(Flag::message), done.mismatches().stream())
        .filter(line -> !detail.contains(line))
        .forEach(line -> out.println("  " + Listing.plain(line)));
  }

  private void checkCall() {
    // Names that differ only in case are one name on Windows and macOS.
    Map<String, Path> stems = new HashMap<>();
    List<Path> outputs = new ArrayList<>();
    for (Path file : files) {
      String stem = FileNames.stem(file);
      Path other = stems.put(stem.toLowerCase(Locale.ROOT), file);
      if (other != null) {
        throw wrong(other + " and " + file + " would both be written as " + stem + ".pdf");
      }
      ScreenedFile.endings(cells).forEach(ending -> outputs.add(out.resolve(stem + ending)));
      if (fcs) {
        outputs.add(out.resolve(stem + AnalysedEvents.ENDING));
      }
    }
    List<Path> inputs = new ArrayList<>(files);
    Stream.of(model, diagnostic).filter(Objects::nonNull).forEach(inputs::add);
    Outputs.spare(command, inputs, outputs);
    if (otherClone && diagnostic == null) {
      throw wrong("--other-clone needs --diagnostic");
    }
    if (diagnostic != null && model == null) {
      throw wrong("--diagnostic needs --model");
    }
  }

  private ParameterException wrong(String why) {
    return new ParameterException(command.commandLine(), why);
  }
}
