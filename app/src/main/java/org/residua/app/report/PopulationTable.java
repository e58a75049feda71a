package org.residua.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.engine.layout.Statistic;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.result.TreeStatistics;

/** A case's statistics as the window shows and copies them. */
public final class PopulationTable {
  private PopulationTable() {}

  /** Unrounded and parted by tabs, as a spreadsheet takes it from the clipboard. */
  public static String text(
      CaseRecord of, Analysis analysis, TreeStatistics statistics, Collection<Statistic> wanted) {
    List<TreeStatistics.Measure> measures = statistics.measures(wanted);
    StringBuilder text =
        new StringBuilder(
            row(
                Stream.of("Case", "Accession", "Population", "Parent"),
                measures.stream().map(TreeStatistics.Measure::title)));
    for (TreeStatistics.Line line : statistics.of(analysis, of.identity().whiteCount())) {
      text.append(
          row(
              Stream.of(
                  of.id(),
                  of.identity().accession(),
                  line.population().name(),
                  line.figures().parent()),
              measures.stream()
                  .map(
                      measure ->
                          withheld(analysis.result(), line, measure)
                              ? "<LLOQ"
                              : measure.value().applyAsDouble(line.figures()))));
    }
    return text.toString();
  }

  private static String row(Stream<?> names, Stream<?> figures) {
    return Stream.concat(names, figures)
        .map(cell -> Csv.text(cell).replaceAll("[\\t\\r\\n\"]", " "))
        .collect(Collectors.joining("\t", "", "\n"));
  }

  /** One figure for the screen. */
  public static String shown(
      MrdResult result, TreeStatistics.Line line, TreeStatistics.Measure measure) {
    double value = measure.value().applyAsDouble(line.figures());
    if (withheld(result, line, measure)) {
      return "<LLOQ";
    }
    if (Double.isNaN(value) || (value == 0 && isShare(measure))) {
      return "–";
    }
    if (Double.isInfinite(value)) {
      return "no lambda";
    }
    boolean whole = measure.kind() == Statistic.COUNT || Math.abs(value) >= 100;
    return whole
        ? ResultWording.count(Math.round(value))
        : BigDecimal.valueOf(value)
            .round(new MathContext(Math.abs(value) < 1 ? 2 : 3))
            .toPlainString();
  }

  private static boolean withheld(
      MrdResult result, TreeStatistics.Line line, TreeStatistics.Measure measure) {
    return isShare(measure)
        && ResultWording.unquantifiable(result, line.population())
        && !Double.isNaN(measure.value().applyAsDouble(line.figures()));
  }

  private static boolean isShare(TreeStatistics.Measure measure) {
    return measure.kind() != Statistic.COUNT
        && measure.kind().compareTo(Statistic.PER_MICROLITRE) <= 0;
  }
}
