package org.residua.app.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.report.ModelWording;
import org.residua.app.workflow.screen.Training;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Targets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Trains an assay model. */
@Command(
    name = "train",
    description = "Train an assay model on normal controls and known-CLL files.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TrainCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Option(
      names = "--control",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files from people without CLL.",
      parameterConsumer = EventFileList.class)
  private List<Path> controls = new ArrayList<>();

  @Option(
      names = "--cll",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files from patients with plain CLL. No cell labels are needed.",
      parameterConsumer = EventFileList.class)
  private List<Path> knownCll = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "MODEL",
      description = "The file to write.")
  private Path out;

  @Mixin private final TrainOptions options = new TrainOptions();
  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    Outputs.spare(
        command, Stream.concat(controls.stream(), knownCll.stream()).toList(), List.of(out));
    refuseOverlap();
    Training training = new Training(controls, knownCll, reading::read, options.options(command));
    if (Files.isDirectory(out)) {
      throw new BadFileException(out, "is a folder; --out names the model's file");
    }
    Output.reserve(out);
    AssayModel model = training.run(options.device(), cli.terminal().progress(), _ -> {});
    Output.write(out, ModelFile.bytes(model));
    PrintWriter say = cli.terminal().out();
    say.println(
        out + ": model " + model.id() + ", trained on " + ModelWording.trainedOn(model) + ".");
    options.tell(say, model);
    return Cli.DONE;
  }

  /** A folder of patients may lie within the folder of controls. */
  private void refuseOverlap() {
    List<Path> normal = controls.stream().map(Targets::resolved).toList();
    for (Path file : knownCll) {
      if (normal.contains(Targets.resolved(file))) {
        throw new ParameterException(
            command.commandLine(), file + " is named both as a control and as CLL");
      }
    }
  }
}
