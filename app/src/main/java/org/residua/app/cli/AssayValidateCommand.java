package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.residua.app.output.Output;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.report.ValidationReport;
import org.residua.app.workflow.assay.ValidationPlan;
import org.residua.app.workflow.assay.Validations;
import org.residua.app.workflow.validate.CellTruth;
import org.residua.app.workflow.validate.Expectancy;
import org.residua.app.workflow.validate.Validating;
import org.residua.engine.validate.Validation;
import org.residua.engine.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Validates one of the lab's models without a sheet, and keeps the figures with it. */
@Command(
    name = "validate",
    description = "Validate a model on cases or files, and keep the figures with it.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class AssayValidateCommand implements Callable<Integer> {
  @ParentCommand private AssayCommand assay;
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "N")
  private long id;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SAMPLE[=EXPECTED]",
      description =
          "A case's number or a file, with a percentage, 0 for a blank, a dilution such as 1:100,"
              + " or signed.")
  private List<String> samples = new ArrayList<>();

  @Option(
      names = "--undiluted",
      paramLabel = "PERCENT",
      description = "A dilution series' first level. Default: measured in the 1:1 sample.")
  private String undiluted = "";

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write the report as well.")
  private @Nullable Path out;

  @Mixin private final TruthOptions truth = new TruthOptions();

  private boolean refusals;

  @Override
  public Integer call() throws IOException {
    Optional<CellTruth> cells = truth.read(command);
    WrongCall.unless(
        command,
        () ->
            samples.stream().map(each -> Expectancy.parse(sample(each), expected(each))).toList());
    Optional.ofNullable(out).map(Validating::outputs).orElse(List.of()).forEach(Output::reserve);
    assay.visit(
        (lab, session) -> {
          StoredModel model = lab.assays().get(id);
          Progress progress = assay.terminal().progress();
          List<ValidationPlan.Line> lines = new ArrayList<>();
          for (String each : samples) {
            assay
                .cases(lab, session, sample(each))
                .forEach(tube -> lines.add(new ValidationPlan.Line(tube, expected(each))));
          }
          Validations validations = new Validations(lab);
          Validation done =
              validations.run(model, new ValidationPlan(lines, undiluted, cells), progress);
          refusals = !done.refusals().isEmpty();
          ValidateCommand.tell(assay.terminal(), done);
          validations.keep(session, model, done);
          if (out != null) {
            Validating.write(done, ValidationReport.pdf(done), out);
          }
        });
    return refusals ? Cli.REFUSED : Cli.DONE;
  }

  private static String sample(String argument) {
    return argument.substring(0, parting(argument));
  }

  private static String expected(String argument) {
    return argument.substring(Math.min(argument.length(), parting(argument) + 1));
  }

  private static int parting(String argument) {
    int last = argument.lastIndexOf('=');
    return last < 0 ? argument.length() : last;
  }
}
