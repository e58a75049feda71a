package org.residua.app.report;

import static org.residua.engine.result.ResultWording.count;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.residua.app.plot.MethodPlots;
import org.residua.app.plot.Scatter;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.MethodResult;
import org.residua.engine.metric.Confusion;

/** The PDF of a comparison of methods. */
public final class ComparisonReport {
  private static final double CHART = 250;
  private static final double LAYER = 215;

  private ComparisonReport() {}

  public static byte[] pdf(Comparison comparison) {
    PagedPdf pages = PagedPdf.titled("Comparison of methods", comparison.file());
    if (comparison.simulated()) {
      pages.banner("SIMULATED DATA");
    }
    List<MethodResult> results = comparison.results();
    int repeats = comparison.settings().repeats();
    pages
        .facts(facts(comparison))
        .heading(repeats > 1 ? "Best of " + repeats + " runs, by MCC" : "Results")
        .table(ComparisonTable.HEADER, results.stream().map(ComparisonTable::best).toList())
        .note(
            "A method that saw the labels could not be run this way on a new patient. One that is"
                + " scored on its best cluster saw none, but the labels chose that cluster. The"
                + " clinical threshold of 0.01% is 100 cells per million.");
    if (repeats > 1) {
      pages
          .heading("Median of the runs")
          .table(ComparisonTable.HEADER, results.stream().map(ComparisonTable::median).toList());
    }
    pages
        .plots(List.of(MethodPlots.scores(results)), 1, 90 + 26 * results.size())
        .heading("Confusion matrices")
        .table(
            List.of("Method", "Found", "Missed", "Falsely called", "Rightly passed", "Note"),
            results.stream().map(ComparisonReport::matrix).toList());
    curves(pages, results);
    layers(pages, comparison);
    return pages.finish();
  }

  private static List<List<String>> facts(Comparison comparison) {
    ExperimentOptions settings = comparison.settings();
    String networks =
        String.format(
            Locale.ROOT,
            "Up to %,d steps; %d Gaussian layers; beta %s; %s temperature; seed %d.",
            settings.steps(),
            settings.layers(),
            settings.beta(),
            settings.temperature().name().toLowerCase(Locale.ROOT),
            settings.seed());
    String labelled = count(comparison.positive().cardinality());
    return List.of(
        List.of("Events", count(comparison.events()) + ", of which " + labelled + " pathological"),
        List.of("Labels", comparison.labels()),
        List.of("Channels", String.join(", ", comparison.channels())),
        List.of("Networks", networks),
        List.of(
            "Software",
            Product.nameAndVersion() + ". Run on: " + ModelWording.processor(comparison.device())));
  }

  private static List<String> matrix(MethodResult result) {
    Confusion calls = result.best().confusion();
    return List.of(
        result.method().title(),
        count(calls.truePositives()),
        count(calls.falseNegatives()),
        count(calls.falsePositives()),
        count(calls.trueNegatives()),
        result.best().answer().note());
  }

  private static void curves(PagedPdf pages, List<MethodResult> results) {
    Map<Method, List<Checkpoint>> curves = new EnumMap<>(Method.class);
    results.forEach(result -> curves.put(result.method(), result.best().curve()));
    if (curves.values().stream().anyMatch(curve -> !curve.isEmpty())) {
      var charts = List.of(MethodPlots.loss(curves), MethodPlots.mcc(curves));
      pages
          .heading("Training", CHART)
          .plots(charts.stream().filter(chart -> !chart.series().isEmpty()).toList(), 2, CHART)
          .note("Each method has its own loss, so the losses show settling and rank nothing.");
    }
  }

  private static void layers(PagedPdf pages, Comparison comparison) {
    boolean first = true;
    for (MethodResult result : comparison.results()) {
      List<Scatter> plots =
          result.best().answer().latent().stream()
              .map(map -> MethodPlots.latent(result, map, comparison.positive()))
              .toList();
      if (!plots.isEmpty()) {
        if (first) {
          pages
              .heading("Cell maps (latent layers)", LAYER + 60)
              .note("Up to 20,000 pathological and 20,000 healthy events, from the whole file.");
          first = false;
        }
        pages.plots(plots, 3, LAYER);
      }
    }
  }
}
