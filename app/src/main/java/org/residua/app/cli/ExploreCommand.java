package org.residua.app.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.residua.app.output.Output;
import org.residua.app.report.ExplorationReport;
import org.residua.app.workflow.compare.Exploring;
import org.residua.engine.compare.Exploration;
import org.residua.engine.compare.Explorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Divides a file into populations. */
@Command(name = "explore", description = "Divide a file's events into K classes with an HCDVAE.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ExploreCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Mixin private final ClusteringOptions given = new ClusteringOptions();

  @Option(names = "--classes", paramLabel = "K", description = "From 2 to 32. Default: 4.")
  private int classes = 4;

  @Option(names = "--unanchored", description = "Train on the published objective alone.")
  private boolean unanchored;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  private long seed = 1;

  @Mixin private final DeviceOption device = new DeviceOption();

  @Override
  public Integer call() {
    Explorer explorer = WrongCall.unless(command, () -> new Explorer(classes, !unanchored, seed));
    Outputs.spare(command, List.of(given.file), Exploring.outputs(given.out));
    var exploring = new Exploring(given.read(), given.channels, explorer);
    Exploring.outputs(given.out).forEach(Output::reserve);
    Exploration done = exploring.run(device.open(), _ -> {}, cli.terminal().progress());
    Exploring.write(done, given.out);
    var listing = new Listing(ExplorationReport.HEADER.toArray(String[]::new));
    ExplorationReport.rows(done).forEach(row -> listing.row(row.toArray()));
    String mark = done.simulated() ? " [simulated]" : "";
    cli.terminal().out().println(Listing.plain(done.file()) + mark);
    listing.print(cli.terminal().out());
    return Cli.DONE;
  }
}
