package org.residua.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.report.ContrastFiles;
import org.residua.app.report.ContrastWording;
import org.residua.app.workflow.contrast.Contrasting;
import org.residua.app.workflow.contrast.SourceReader;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.contrast.latent.InverseGamma;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.Pairing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code residua contrast}. */
@Command(
    name = "contrast",
    description =
        "Show what a target has that a background lacks, in cytometry files or any table.")
@SuppressWarnings("NullAway.Init") // The parser fills the fields.
final class ContrastCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec spec;

  @Option(
      names = "--target",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "The files of interest, which are pooled.",
      parameterConsumer = EventFileList.class)
  private List<Path> target;

  @Option(
      names = "--background",
      arity = "1..*",
      paramLabel = "FILE",
      description = "The files to hold them against. Default: the controls of --model.",
      parameterConsumer = EventFileList.class)
  private List<Path> background = new ArrayList<>();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "pca, cpca, clvm (default), robust, ard, sparse or cvae.")
  private ContrastMethod method = Pairing.USUAL_METHOD;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for embedding.csv, loadings.csv, plot.png and more.")
  private Path out;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "Screens and aligns the files with this model, and colours the CLL cells.")
  private @Nullable Path model;

  @Option(
      names = "--population",
      paramLabel = "NAME",
      description =
          "b-lineage (default), leukocytes, or table to take every row and column as it is.")
  private String population = "b-lineage";

  @Option(
      names = "--channels",
      split = ",",
      paramLabel = "NAME",
      description = "The markers or columns to use. Default: all but time, labels and row numbers.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--scaling",
      paramLabel = "NAME",
      description = "automatic (default), own, background or common.")
  private Scaling scaling = Scaling.AUTOMATIC;

  @Option(
      names = "--equal-weights",
      description = "Does not favour the cells that the background lacks.")
  private boolean equalWeights;

  @Option(names = "--dimensions", paramLabel = "N", description = "Of t. Default: 2.")
  private @Nullable Integer dimensions;

  @Option(
      names = "--shared",
      paramLabel = "N",
      description = "Dimensions of z; for ard, the most to keep. Default: from the data.")
  private @Nullable Integer shared;

  @Option(names = "--alpha", paramLabel = "X", description = "Of cpca. Default: from the data.")
  private @Nullable Double alpha;

  @Option(
      names = "--penalty",
      paramLabel = "X",
      description = "Of sparse; a higher one keeps fewer markers. Default: from the data.")
  private @Nullable Double penalty;

  @Option(
      names = "--freedom",
      paramLabel = "X",
      description = "Degrees of freedom of robust. Default: 4.")
  private @Nullable Double freedom;

  @Option(
      names = "--noise-prior",
      paramLabel = "SHAPE,SCALE",
      description = "Inverse gamma on a cLVM's noise. Default: 1,0.1.")
  private @Nullable String noisePrior;

  @Option(
      names = "--relevance-prior",
      paramLabel = "SHAPE,SCALE",
      description = "Inverse gamma of ard. Default: 0.001,1e-9.")
  private @Nullable String relevancePrior;

  @Option(names = "--steps", paramLabel = "N", description = "Of cvae's training. Default: 1500.")
  private @Nullable Integer steps;

  @Option(names = "--seed", paramLabel = "N", description = "Of cvae. Default: 1.")
  private long seed = 1;

  @Mixin private final DeviceOption device = new DeviceOption();
  @Mixin private ReadingOptions reading;

  @Override
  public Integer call() {
    if (background.isEmpty() && model == null) {
      throw new ParameterException(
          spec.commandLine(), "Give --background, or --model to use its controls");
    }
    var options = new Pairing.Options(columns, scaling, !equalWeights);
    ContrastSettings settings = WrongCall.unless(spec, this::settings);
    Optional<CellPopulation> cells = cells();
    List<Path> inputs =
        Stream.of(target, background, Optional.ofNullable(model).stream().toList())
            .flatMap(List::stream)
            .toList();
    Outputs.spare(spec, inputs, ContrastFiles.outputs(out));
    ContrastFiles.outputs(out).forEach(Output::reserve);
    var contrasting =
        new Contrasting(
            target,
            background,
            Optional.ofNullable(model).map(ModelFile::read),
            cells.orElse(CellPopulation.LEUKOCYTES),
            options,
            settings);
    var reader =
        new SourceReader(reading::read, reading::numbers, Optional.empty(), cells.isEmpty());
    Pairing.Result result = contrasting.run(reader, out, cli.terminal().progress());
    for (List<String> fact : ContrastWording.facts(result.pairing(), result.fit())) {
      cli.terminal().out().println(String.join(": ", fact));
    }
    return Cli.DONE;
  }

  private Optional<CellPopulation> cells() {
    return switch (population.toLowerCase(Locale.ROOT)) {
      case "b-lineage" -> Optional.of(CellPopulation.B_LINEAGE);
      case "leukocytes" -> Optional.of(CellPopulation.LEUKOCYTES);
      case "table" -> Optional.empty();
      default ->
          throw new ParameterException(
              spec.commandLine(), "The population must be b-lineage, leukocytes or table");
    };
  }

  private ContrastSettings settings() {
    return new ContrastSettings.Builder(method)
        .dimensions(dimensions)
        .shared(shared)
        .alpha(alpha)
        .penalty(penalty)
        .degreesOfFreedom(freedom)
        .noisePrior(noisePrior == null ? null : InverseGamma.parse(noisePrior))
        .relevancePrior(relevancePrior == null ? null : InverseGamma.parse(relevancePrior))
        .steps(steps)
        .seed(seed)
        .device(device.name())
        .build();
  }
}
