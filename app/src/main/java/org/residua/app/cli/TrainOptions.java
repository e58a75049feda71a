package org.residua.app.cli;

import java.io.PrintWriter;
import org.residua.app.report.CheckWording;
import org.residua.app.report.ModelWording;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.compute.Device;
import org.residua.engine.train.TrainingOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that trains a model. */
final class TrainOptions {
  @Option(names = "--seed", paramLabel = "N", description = "One seed gives one model. Default: 1.")
  private long seed = TrainingOptions.DEFAULT.seed();

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "The most training steps, 200 or more.")
  private int steps = TrainingOptions.DEFAULT.mostSteps();

  @Option(names = "--published-network", description = "The paper's layer sizes, which are slower.")
  private boolean published;

  @Mixin private final DeviceOption device = new DeviceOption();

  TrainingOptions options(CommandSpec command) {
    TrainingOptions options =
        WrongCall.unless(
            command, () -> TrainingOptions.DEFAULT.withSeed(seed).withMostSteps(steps));
    return published ? options.withPublishedNetwork() : options;
  }

  Device device() {
    return device.open();
  }

  TrainingRun run(CommandSpec command) {
    TrainingOptions options = options(command);
    return new TrainingRun(device(), options, _ -> {});
  }

  /** Says how training went, what the check found, and what was odd about the files. */
  void tell(PrintWriter say, AssayModel model) {
    say.println(ModelWording.stopped(model, steps));
    say.println("Check: " + CheckWording.summary(AssayCheck.of(model)));
    model.origin().notes().forEach(note -> say.println(Listing.plain(note)));
  }
}
