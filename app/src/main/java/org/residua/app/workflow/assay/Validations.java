package org.residua.app.workflow.assay;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.ValidationReport;
import org.residua.app.report.ValidationWording;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.app.workflow.validate.Expectancy;
import org.residua.app.workflow.validate.KnownTube;
import org.residua.app.workflow.validate.Validating;
import org.residua.app.workflow.validate.ValidationSheet;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;
import org.residua.engine.work.Progress;

/** Validates a lab's models on its cases, and keeps each validation with its model. */
public record Validations(Lab lab) {

  /** A validation as it is stored. */
  record Kept(String source, Limits limits, List<KeptSample> samples, List<String> refusals) {}

  /** One of its samples. */
  record KeptSample(
      String name,
      String sha256,
      boolean simulated,
      double expectedPercent,
      MrdResult result,
      @Nullable Confusion cells,
      boolean trainedOn) {}

  /** Screens each case anew with the model. Nothing is stored. */
  public Validation run(StoredModel model, ValidationPlan plan, Progress progress) {
    double first = undiluted(model, plan, progress.part(0, 0.05));
    List<KnownTube> tubes =
        plan.lines().stream()
            // The sample that gives the series its level cannot also be judged by it.
            .filter(line -> !plan.toMeasure().equals(Optional.of(line)))
            .map(
                line ->
                    new KnownTube(
                        Path.of("case " + line.tube().id()),
                        () -> lab.cases().events(line.tube(), lab.cases().recipeOf(line.tube())),
                        expected(line, first),
                        plan.cells()))
            .toList();
    return new Validating(
            plan.source(first), tubes, lab.assays().load(model), lab.settings().limits())
        .run(lab.device(), progress.part(0.05, 1));
  }

  /** Stores the figures and their report. The model's reports quote its summary from now on. */
  public void keep(Session session, StoredModel model, Validation done) {
    if (done.samples().stream().noneMatch(KnownSample::counts)) {
      throw new Refusal("no sample counts towards the figures, so there is nothing to record");
    }
    List<KeptSample> samples =
        done.samples().stream()
            .map(
                each ->
                    new KeptSample(
                        each.name(),
                        each.sha256(),
                        each.simulated(),
                        each.expectedPercent(),
                        each.result(),
                        each.cells().orElse(null),
                        each.trainedOn()))
            .toList();
    lab.store()
        .papers()
        .add(
            session,
            model.id(),
            ModelPaper.Kind.VALIDATION,
            ValidationWording.summary(done),
            new Kept(done.source(), done.limits(), samples, done.refusals()),
            ValidationReport.pdf(done));
  }

  /** Newest first. */
  public List<ModelPaper> of(StoredModel model) {
    return lab.store().papers().of(model.id(), ModelPaper.Kind.VALIDATION);
  }

  public Validation reopen(ModelPaper paper) {
    Kept kept = lab.store().papers().content(paper, Kept.class);
    return new Validation(
        kept.source(),
        lab.assays().load(lab.assays().get(paper.model())),
        kept.limits(),
        kept.samples().stream()
            .map(
                each ->
                    new KnownSample(
                        each.name(),
                        each.sha256(),
                        each.simulated(),
                        each.expectedPercent(),
                        each.result(),
                        Optional.ofNullable(each.cells()),
                        each.trainedOn()))
            .toList(),
        kept.refusals());
  }

  /** The report as it was recorded. */
  public byte[] pdf(ModelPaper paper) {
    return lab.store().papers().pdf(paper);
  }

  /** A sample with the model's calls, to be looked at; absent if its case was voided since. */
  public Optional<Analysis> look(StoredModel model, KnownSample sample, Progress progress) {
    return lab.index().holderOf(sample.sha256()).map(tube -> screened(model, tube, progress));
  }

  /** The lines of a sheet, whose files are brought into the lab. Labels are left to the caller. */
  public List<ValidationPlan.Line> linesOf(
      Session session, ValidationSheet sheet, Progress progress) {
    List<ValidationPlan.Line> lines = new ArrayList<>();
    double count = sheet.entries().size();
    for (ValidationSheet.Entry entry : sheet.entries()) {
      Progress part = progress.part(lines.size() / count, (lines.size() + 1) / count);
      lines.add(
          new ValidationPlan.Line(
              new SetUpFiles(lab).takeAll(session, List.of(entry.file()), part).getFirst(),
              entry.expected().stream()
                  .mapToObj(level -> BigDecimal.valueOf(level).stripTrailingZeros().toPlainString())
                  .findAny()
                  .orElse("")));
    }
    return lines;
  }

  private Analysis screened(StoredModel model, CaseRecord tube, Progress progress) {
    try (var screener =
        new FileScreener(
            Optional.of(lab.assays().load(model)), lab.device(), lab.settings().limits())) {
      return screener
          .screen(lab.cases().events(tube, lab.cases().recipeOf(tube)), Identity.UNKNOWN, progress)
          .analysis();
    }
  }

  private double undiluted(StoredModel model, ValidationPlan plan, Progress progress) {
    ValidationPlan.Line neat = plan.toMeasure().orElse(null);
    if (neat == null) {
      return Expectancy.parse("", plan.undiluted()) instanceof Expectancy.Typed(double level)
          ? level
          : Double.NaN;
    }
    MrdResult result = screened(model, neat.tube(), progress).result();
    if (result.category() != Category.DETECTED) {
      throw new Refusal(neat.name() + ": no level can be measured in it; type the undiluted level");
    }
    return result.percent();
  }

  private static OptionalDouble expected(ValidationPlan.Line line, double first) {
    return switch (line.expectancy()) {
      case Expectancy.Typed(double percent) -> OptionalDouble.of(percent);
      case Expectancy.Diluted(long parts) -> OptionalDouble.of(first / parts);
      case Expectancy.AsSigned _ -> ValidationPlan.signedLevel(line.tube());
      case Expectancy.FromCells _ -> OptionalDouble.empty();
    };
  }
}
