package org.residua.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.residua.app.workflow.demo.DemoReports;
import org.residua.engine.result.ResultWording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Shows the product at work on simulated patients. */
@Command(
    name = "demo",
    description = "Simulate a lab, train and screen; open it, or write its reports.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class DemoCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the reports, model and files here, and open no window.")
  private @Nullable Path out;

  @Mixin private final DeviceOption device = new DeviceOption();

  @Override
  public Integer call() {
    if (out == null) {
      cli.window().open(List.of(), true);
    } else {
      Outputs.prepare(out);
      Terminal terminal = cli.terminal();
      DemoReports.write(
          out,
          device.open(),
          terminal.progress(),
          (done, planted) -> {
            ScreenCommand.tell(terminal.out(), done);
            terminal
                .out()
                .println("  The simulator planted " + ResultWording.count(planted) + " CLL cells.");
          });
      terminal.out().println("The reports are in " + out + ".");
    }
    return Cli.DONE;
  }
}
