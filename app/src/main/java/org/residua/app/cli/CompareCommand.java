package org.residua.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.report.ComparisonTable;
import org.residua.app.workflow.compare.Comparing;
import org.residua.app.workflow.compare.LabelledFile;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.Experiment;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.MethodResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Runs the paper's experiment on a labelled file. */
@Command(
    name = "compare",
    description = "Score the HCDVAE, its baselines and Residua against a file's cell labels.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Mixin private final ClusteringOptions given = new ClusteringOptions();

  @Option(names = "--labels", required = true, paramLabel = "COLUMN", description = "The truth.")
  private String labels;

  @Option(names = "--positive", paramLabel = "LABEL", description = "The label to be found.")
  private @Nullable String positive;

  @Option(
      names = "--methods",
      split = ",",
      paramLabel = "NAME",
      description =
          "hcdvae, beta-vae, vae-svm, mlp, x-shift, flowmeans, rclusterpp, residua. Default: all.")
  private List<String> methods = List.of();

  @Option(names = "--repeats", paramLabel = "N", description = "Runs of each. Default: 1.")
  private int repeats = ExperimentOptions.PUBLISHED.repeats();

  @Option(names = "--seed", paramLabel = "N", description = "Of the first run. Default: 1.")
  private long seed = ExperimentOptions.PUBLISHED.seed();

  @Option(names = "--steps", paramLabel = "N", description = "Of training. Default: 3500.")
  private int steps = ExperimentOptions.PUBLISHED.steps();

  @Option(names = "--layers", paramLabel = "N", description = "Of the HCDVAE. Default: 3.")
  private int layers = ExperimentOptions.PUBLISHED.layers();

  @Option(names = "--beta", paramLabel = "X", description = "Of the beta-VAE. Default: 2.")
  private double beta = ExperimentOptions.PUBLISHED.beta();

  @Option(
      names = "--temperature",
      paramLabel = "HOW",
      description = "fixed, annealed or learnt. Default: fixed.")
  private ExperimentOptions.Cooling temperature = ExperimentOptions.PUBLISHED.temperature();

  @Option(
      names = "--clusters",
      paramLabel = "N",
      description = "For flowMeans and Rclusterpp; 0 lets flowMeans choose. Default: 40.")
  private int clusters = ExperimentOptions.PUBLISHED.clusters();

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "For the method residua. Default: it trains on the file itself.")
  private @Nullable Path model;

  @Mixin private final DeviceOption device = new DeviceOption();

  @Override
  public Integer call() {
    ExperimentOptions settings = WrongCall.unless(command, this::settings);
    List<Path> inputs = Stream.of(given.file, model).filter(Objects::nonNull).toList();
    Outputs.spare(command, inputs, Comparing.outputs(given.out));
    var labelled = LabelledFile.ofColumn(given.read(), labels, Optional.ofNullable(positive));
    var comparing =
        new Comparing(
            labelled, given.channels, settings, Optional.ofNullable(model).map(ModelFile::read));
    Comparing.outputs(given.out).forEach(Output::reserve);
    Comparison done =
        comparing.run(device.open(), Experiment.Watcher.NONE, cli.terminal().progress());
    Comparing.write(done, given.out);
    PrintWriter terminal = cli.terminal().out();
    terminal.println(Listing.plain(done.file()) + (done.simulated() ? " [simulated]" : ""));
    print(done, repeats > 1 ? "Best of " + repeats : "Method", ComparisonTable::best);
    if (repeats > 1) {
      print(done, "Median", ComparisonTable::median);
    }
    done.results()
        .forEach(
            each -> terminal.println(each.method().title() + ": " + each.best().answer().note()));
    return Cli.DONE;
  }

  private ExperimentOptions settings() {
    List<Method> chosen =
        methods.isEmpty()
            ? ExperimentOptions.PUBLISHED.methods()
            : methods.stream().map(Method::parse).toList();
    return new ExperimentOptions(chosen, repeats, seed, steps, layers, beta, temperature, clusters);
  }

  private void print(Comparison done, String corner, Function<MethodResult, List<String>> row) {
    String[] header = ComparisonTable.HEADER.toArray(String[]::new);
    header[0] = corner;
    var listing = new Listing(header);
    done.results().forEach(result -> listing.row(row.apply(result).toArray()));
    listing.print(cli.terminal().out());
    cli.terminal().out().println();
  }
}
