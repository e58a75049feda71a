package org.residua.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.records.identity.Identity;
import org.residua.app.report.FileNames;
import org.residua.app.report.ModelWording;
import org.residua.app.report.PagedPdf;
import org.residua.app.report.Paper;
import org.residua.app.report.StatisticsCsv;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.files.AnalysedEvents;
import org.residua.app.workflow.gate.GateChoice;
import org.residua.app.workflow.gate.GatedFile;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.intake.RunFacts;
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
import org.residua.fcs.OwnThread;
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
  /** A gated file, the events that its labels or a gate call CLL, and any gates from elsewhere. */
  private record Opened(Sample sample, Optional<BitSet> truth, Optional<GatedFile> gated) {}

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

  @Option(
      names = "--truth",
      paramLabel = "POPULATION",
      description = "Score the calls against this gate of --gates.")
  private @Nullable String truth;

  @Mixin private final GateOptions gates = new GateOptions();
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
    Optional<GateChoice> choice = gates.read(command);
    // The first files are read and gated while the model loads.
    var ready = new CompletableFuture<FileScreener>();
    Device device = deviceOption.open();
    // A tube can hold cells only of those that were run before it.
    List<Path> asRun = RunFacts.inOrderOfRun(files);
    var batch =
        new SideBySide<>(
            asRun,
            cli.terminal().progress(),
            (file, turn, progress) ->
                screen(file, choice, ready::join, typed, device, turn, progress));
    OwnThread.start(PagedPdf::warmUp);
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
      return tellEach(batch, asRun);
    } finally {
      ready.cancel(false);
    }
  }

  /** Speaks of the files in the order in which they were given. */
  private int tellEach(SideBySide<String> batch, List<Path> asRun) {
    int status = Cli.DONE;
    Map<Path, Runnable> untold = new HashMap<>();
    int told = 0;
    for (Path file : asRun) {
      try {
        String said = batch.next();
        untold.put(file, () -> said.lines().forEach(line -> cli.terminal().out().println(line)));
      } catch (RuntimeException | OutOfMemoryError e) {
        untold.put(file, () -> cli.terminal().refuse(Failures.about(file, e)));
        status = Cli.REFUSED;
      }
      while (told < files.size() && untold.containsKey(files.get(told))) {
        Objects.requireNonNull(untold.remove(files.get(told++))).run();
      }
    }
    return status;
  }

  private Opened open(Path file, Optional<GateChoice> choice) {
    EventTable table = reading.read(file);
    Optional<GatedFile> gated = choice.map(each -> each.apply(table));
    if (labels == null) {
      Optional<BitSet> drawn =
          Optional.ofNullable(truth).map(name -> gated.orElseThrow().events(name));
      return new Opened(Preparation.prepare(table), drawn, gated);
    }
    BitSet labelled = CellLabels.positives(table, labels, Optional.ofNullable(positive));
    return new Opened(
        Preparation.prepare(CellLabels.withheld(table, labels)), Optional.of(labelled), gated);
  }

  /** Writes a file's outputs, and gives what to say of it. */
  private String screen(
      Path file,
      Optional<GateChoice> choice,
      Supplier<FileScreener> screener,
      Identity typed,
      Device device,
      SideBySide.Turn turn,
      Progress progress) {
    progress.report("Reading " + file.getFileName(), 0);
    Opened opened = open(file, choice);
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
    opened
        .gated()
        .ifPresent(
            gated ->
                output.add(
                    out.resolve(FileNames.stem(file) + GateCommand.STATISTICS),
                    bytes ->
                        StatisticsCsv.write(
                            List.of(gated.statistics(GatedFile.Bases.USUAL)), bytes)));
    done.write(output, out, FileNames.stem(file), cells, scored, paper, device);
    StringWriter said = new StringWriter();
    PrintWriter say = new PrintWriter(said);
    tell(say, done);
    String against = truth == null ? "the labels" : "the gate " + Listing.plain(truth);
    scored.ifPresent(
        calls -> say.println("  Against " + against + ": " + ModelWording.rates(calls)));
    opened.gated().stream()
        .flatMap(gated -> Stream.concat(gated.notes().stream(), gated.problems().stream()))
        .forEach(note -> say.println("  Gates: " + Listing.plain(note)));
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
    List<String> endings = new ArrayList<>(ScreenedFile.endings(cells));
    if (fcs) {
      endings.add(AnalysedEvents.ENDING);
    }
    gates.file().ifPresent(_ -> endings.add(GateCommand.STATISTICS));
    List<Path> outputs = Outputs.byStem(command, files, out, endings);
    if (truth != null && (gates.file().isEmpty() || labels != null)) {
      throw wrong(labels == null ? "--truth needs --gates" : "give --truth or --labels, not both");
    }
    List<Path> inputs = new ArrayList<>(files);
    Stream.of(model, diagnostic).filter(Objects::nonNull).forEach(inputs::add);
    gates.file().ifPresent(inputs::add);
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
