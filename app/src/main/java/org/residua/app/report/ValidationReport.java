package org.residua.app.report;

import static org.residua.app.report.ValidationWording.format;
import static org.residua.engine.result.ResultWording.count;
import static org.residua.engine.result.ResultWording.percent;

import java.util.List;
import org.residua.app.plot.ValidationPlots;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;

/** The PDF of a validation. It gives figures, and leaves their acceptance to the lab. */
public final class ValidationReport {
  private static final double CHART = 300;

  private ValidationReport() {}

  public static byte[] pdf(Validation done) {
    PagedPdf pages = PagedPdf.titled("Validation report", "Model " + done.model().id());
    if (done.simulated()) {
      pages.banner("SIMULATED DATA: this is not a clinical validation");
    }
    pages.heading("Figures").facts(ValidationWording.figures(done));
    charts(pages, done);
    if (!done.levels().isEmpty()) {
      pages
          .heading("Replicates")
          .table(
              List.of("Expected", "Samples", "Detected", "Mean measured", "CV"),
              done.levels().stream().map(ValidationReport::level).toList());
    }
    samples(pages, done);
    return pages
        .heading("Method", 160)
        .facts(method(done))
        .note(
            "Results are automatic, with no correction by a person. Sensitivity is among samples"
                + " expected at or above their own limit of detection, and specificity among"
                + " blanks; a sample sent to review counts against either. Intervals are exact"
                + " (Clopper-Pearson). Where there are gates or labels and no percentage, the"
                + " expected level is the labelled cells over the leukocytes that Residua counted.")
        .signatureLine(
            "Acceptance", "Whether these figures meet the lab's criteria is for the lab to decide.")
        .finish();
  }

  private static void charts(PagedPdf pages, Validation done) {
    pages.space(8).plots(ValidationPlots.all(done), 2, CHART);
  }

  private static void samples(PagedPdf pages, Validation done) {
    pages
        .heading("Samples")
        .table(
            List.of("File", "Expected", "Measured", "Cells", "Leukocytes", "Result", "Outcome"),
            done.samples().stream().map(ValidationReport::sample).toList());
    List<List<String>> labelled =
        done.samples().stream()
            .flatMap(sample -> sample.cells().stream().map(calls -> cells(sample, calls)))
            .toList();
    if (!labelled.isEmpty()) {
      pages
          .heading("Against the cell labels")
          .table(List.of("File", "Found", "Missed", "False", "TPR", "TNR", "MCC", "F1"), labelled);
    }
    List<List<String>> flags =
        done.samples().stream()
            .flatMap(
                each -> each.result().flags().stream().map(f -> List.of(each.name(), f.message())))
            .toList();
    if (!flags.isEmpty()) {
      pages.heading("Flags").table(List.of("File", "Flag"), flags);
    }
    if (!done.refusals().isEmpty()) {
      pages.heading("Files that were refused");
      done.refusals().forEach(pages::paragraph);
    }
  }

  private static List<String> sample(KnownSample sample) {
    MrdResult result = sample.result();
    return List.of(
        sample.name(),
        ValidationWording.expected(sample),
        ValidationWording.measured(sample),
        count(result.cllCells()),
        count(result.leukocytes()),
        ResultWording.title(result.category()),
        sample.outcome().words());
  }

  private static List<String> cells(KnownSample sample, Confusion calls) {
    boolean blank = calls.positives() == 0;
    return List.of(
        sample.name(),
        count(calls.truePositives()),
        count(calls.falseNegatives()),
        count(calls.falsePositives()),
        blank ? "" : Accuracy.rate(calls.tpr()),
        Accuracy.rate(calls.tnr()),
        blank ? "" : Accuracy.rate(calls.mcc()),
        blank ? "" : Accuracy.rate(calls.f1()));
  }

  private static List<String> level(Validation.Level level) {
    boolean seen = level.meanPercent() > 0;
    return List.of(
        percent(level.expectedPercent()),
        count(level.detected().trials()),
        count(level.detected().hits()),
        seen ? percent(level.meanPercent()) : "",
        seen ? format("%.1f%%", level.cvPercent()) : "");
  }

  private static List<List<String>> method(Validation done) {
    Limits limits = done.limits();
    return List.of(
        List.of(
            "Model", done.model().id() + ", trained on " + ModelWording.trainedOn(done.model())),
        List.of("Channels", String.join(", ", done.model().axes().names())),
        List.of("Truth", "From " + done.source()),
        List.of(
            "Limits",
            format(
                "Detection from %d cells, quantification from %d; no LOD below %s",
                limits.lodCells(), limits.lloqCells(), percent(limits.validatedLodPercent()))),
        List.of("Software", Product.nameAndVersion()));
  }
}
