package org.residua.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.residua.engine.compare.Comparison;
import org.residua.engine.compare.MethodResult;
import org.residua.engine.metric.Confusion;

/**
 * A comparison as rows: in words for the window, the terminal and the PDF, and unrounded as CSV.
 */
public final class ComparisonTable {
  public static final List<String> HEADER =
      List.of(
          "Method",
          "Saw labels",
          "Scored on",
          "TPR",
          "TNR",
          "MCC",
          "F1",
          "False/million",
          "Seconds");

  private static final List<ToDoubleFunction<Confusion>> MEASURES =
      List.of(Confusion::tpr, Confusion::tnr, Confusion::mcc, Confusion::f1);

  private static final List<String> COLUMNS =
      List.of(
          ("method,tpr,tnr,mcc,f1,seconds,false_per_million,saw_labels,scored_on,called_group,"
                  + "true_positives,false_positives,true_negatives,false_negatives,runs,"
                  + "median_tpr,median_tnr,median_mcc,median_f1,simulated,note")
              .split(","));

  private ComparisonTable() {}

  /** A method's best run, under {@link #HEADER}. */
  public static List<String> best(MethodResult result) {
    Confusion best = result.best().confusion();
    return row(result, measure -> measure.applyAsDouble(best));
  }

  /** The medians of a method's runs, under {@link #HEADER}. */
  public static List<String> median(MethodResult result) {
    return row(result, result::median);
  }

  /** results.csv. */
  public static void results(Comparison comparison, OutputStream out) throws IOException {
    Csv.write(
        out,
        COLUMNS,
        csv -> comparison.results().forEach(each -> csv.row(cells(each, comparison.simulated()))));
  }

  /** clusters.csv: a column for each method, and a row for each event. */
  public static void clusters(Comparison comparison, OutputStream out) throws IOException {
    List<MethodResult> results = comparison.results();
    Csv.write(
        out,
        results.stream().map(result -> result.method().id()).toList(),
        csv -> {
          var groups = new Object[results.size()];
          for (int event = 0; event < comparison.events(); event++) {
            for (int method = 0; method < groups.length; method++) {
              groups[method] = results.get(method).best().answer().groups()[event];
            }
            csv.row(groups);
          }
        });
  }

  private static List<String> row(
      MethodResult result, ToDoubleFunction<ToDoubleFunction<Confusion>> figure) {
    return List.of(
        result.method().title(),
        result.method().labelUse().words(),
        result.best().answer().scoring().words(),
        Accuracy.rate(figure.applyAsDouble(Confusion::tpr)),
        Accuracy.rate(figure.applyAsDouble(Confusion::tnr)),
        Accuracy.rate(figure.applyAsDouble(Confusion::mcc)),
        Accuracy.rate(figure.applyAsDouble(Confusion::f1)),
        format("%,.0f", figure.applyAsDouble(Confusion::falsePerMillion)),
        format("%.1f", result.best().seconds()));
  }

  private static List<Object> cells(MethodResult result, boolean simulated) {
    Confusion best = result.best().confusion();
    var cells = new ArrayList<Object>(List.of(result.method().id()));
    MEASURES.forEach(measure -> cells.add(measure.applyAsDouble(best)));
    Stream.of(
            Math.round(1e3 * result.best().seconds()) / 1e3,
            best.falsePerMillion(),
            result.method().labelUse().words(),
            result.best().answer().scoring().words(),
            result.best().calledGroup(),
            best.truePositives(),
            best.falsePositives(),
            best.trueNegatives(),
            best.falseNegatives(),
            result.repeats().size())
        .forEach(cells::add);
    MEASURES.forEach(measure -> cells.add(result.median(measure)));
    cells.add(simulated ? 1 : 0);
    cells.add(result.best().answer().note());
    return cells;
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}
