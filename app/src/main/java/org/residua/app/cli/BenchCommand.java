package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.ScratchFolder;
import org.residua.app.workflow.bench.Bench;
import org.residua.app.workflow.bench.Workload;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.Devices;
import org.residua.fcs.BadFileException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Prints a line of JSON for each measurement, and names the device on standard error. */
@Command(name = "bench", description = "Time the networks, training and screening on this machine.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class BenchCommand implements Callable<Integer> {
  private static final int FEWEST_EVENTS = 50_000;
  private static final int MOST_EVENTS = 20_000_000;

  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "WORK",
      description = "Some of ${COMPLETION-CANDIDATES}. Default: all.")
  private List<Workload> workloads = List.of();

  @Option(
      names = "--events",
      split = ",",
      paramLabel = "N",
      description = "The sizes to time. Default: 50000,500000,5000000.")
  private List<Integer> sizes = Bench.SIZES;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "A new folder in which to leave the simulated files and the model.")
  private @Nullable Path keep;

  @Mixin private final DeviceOption deviceOption = new DeviceOption();

  @Override
  public Integer call() throws IOException {
    if (sizes.stream().anyMatch(size -> size < FEWEST_EVENTS || size > MOST_EVENTS)) {
      throw new ParameterException(
          command.commandLine(), "--events takes " + FEWEST_EVENTS + " to " + MOST_EVENTS);
    }
    // The simulated files have plain names, such as a lab's own controls might have.
    if (keep != null && Files.exists(keep)) {
      throw new BadFileException(keep, "already exists; give --keep a new name");
    }
    // Every row is timed on one device. With auto, it is the one that would train.
    Device asked = deviceOption.open();
    asked.workspace().close();
    cli.terminal().err().println("Device: " + asked.name() + " (" + asked.reason() + ")");
    Device device = Devices.open(asked.name());
    if (keep != null) {
      time(device, Files.createDirectories(keep));
    } else {
      try (var scratch = new ScratchFolder(Files.createTempDirectory("residua-bench"))) {
        time(device, scratch.path());
      }
    }
    return Cli.DONE;
  }

  private void time(Device device, Path folder) {
    for (Workload each : workloads.isEmpty() ? List.of(Workload.values()) : workloads) {
      each.run(new Bench(device, folder, sizesFor(each), cli.terminal().out()::println));
    }
  }

  /** Clustering a large file takes minutes, which only someone who asks for it should wait. */
  private List<Integer> sizesFor(Workload workload) {
    boolean unasked = workload == Workload.CLUSTER && workloads.isEmpty();
    return unasked ? List.of(Collections.min(sizes)) : sizes;
  }
}
