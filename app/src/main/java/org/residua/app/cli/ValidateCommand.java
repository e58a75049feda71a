package org.residua.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.residua.app.output.Output;
import org.residua.app.report.ValidationReport;
import org.residua.app.report.ValidationWording;
import org.residua.app.workflow.validate.CellTruth;
import org.residua.app.workflow.validate.Validating;
import org.residua.app.workflow.validate.ValidationSheet;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.result.Limits;
import org.residua.engine.validate.Validation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Writes a lab's validation report for a model. */
@Command(name = "validate", description = "Measure a model on samples whose answer is known.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ValidateCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "SHEET",
      description = "A table with the columns file, and expected (percent) or labels.")
  private Path sheetFile;

  @Option(names = "--model", required = true, paramLabel = "MODEL", description = "From `train`.")
  private Path model;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path out;

  @Mixin private final TruthOptions truth = new TruthOptions();
  @Mixin private final LimitOptions limitOptions = new LimitOptions();
  @Mixin private final DeviceOption device = new DeviceOption();
  @Mixin private final ReadingOptions reading = new ReadingOptions();

  @Override
  public Integer call() {
    Limits limits = limitOptions.limits(command);
    Optional<CellTruth> cells = truth.read(command);
    ValidationSheet sheet =
        ValidationSheet.read(sheetFile, truth.labels(), truth.gatesFile().isPresent());
    var inputs = new ArrayList<>(List.of(sheetFile, model));
    sheet.entries().forEach(entry -> inputs.add(entry.file()));
    truth.gatesFile().ifPresent(inputs::add);
    Outputs.spare(command, inputs, Validating.outputs(out));
    var validating =
        new Validating(
            "the sheet "
                + sheetFile.getFileName()
                + cells.map(each -> "; " + each.words()).orElse(""),
            sheet.tubes(reading::read, cells),
            ModelFile.read(model),
            limits);
    Validating.outputs(out).forEach(Output::reserve);
    Validation done = validating.run(device.open(), cli.terminal().progress());
    Validating.write(done, ValidationReport.pdf(done), out);
    tell(cli.terminal(), done);
    return done.refusals().isEmpty() ? Cli.DONE : Cli.REFUSED;
  }

  static void tell(Terminal terminal, Validation done) {
    done.refusals().forEach(why -> terminal.err().println("residua: " + why));
    var listing = new Listing();
    ValidationWording.figures(done).forEach(row -> listing.row(row.toArray()));
    listing.row("Summary", ValidationWording.summary(done)).print(terminal.out());
  }
}
