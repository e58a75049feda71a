package org.residua.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.engine.layout.Statistic;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.result.TreeStatistics;

/** The statistics of one case or of several: a row for each population, as text or as CSV. */
public final class PopulationTable {
  private final Set<String> titles = new LinkedHashSet<>();
  private final List<Map<String, Object>> rows = new ArrayList<>();

  /** Adds a case. One with other channels than the rest leaves their columns empty. */
  public PopulationTable add(
      CaseRecord of, Analysis analysis, TreeStatistics statistics, Collection<Statistic> wanted) {
    List<TreeStatistics.Measure> measures = statistics.measures(wanted);
    for (TreeStatistics.Line line : statistics.of(analysis, of.identity().whiteCount())) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("Case", of.id());
      row.put("Accession", of.identity().accession());
      row.put("Population", line.population().name());
      row.put("Parent", line.figures().parent());
      for (TreeStatistics.Measure measure : measures) {
        row.put(
            measure.title(),
            withheld(analysis.result(), line, measure)
                ? "<LLOQ"
                : measure.value().applyAsDouble(line.figures()));
      }
      titles.addAll(row.keySet());
      rows.add(row);
    }
    return this;
  }

  public void write(OutputStream out) throws IOException {
    Csv.write(out, List.copyOf(titles), csv -> rows.forEach(row -> csv.row(cells(row).toList())));
  }

  /** Parted by tabs, as a spreadsheet takes it from the clipboard. */
  public String text() {
    return Stream.concat(
            Stream.of(titles.stream().map(Object.class::cast)), rows.stream().map(this::cells))
        .map(
            row ->
                row.map(cell -> Csv.text(cell).replaceAll("[\\t\\r\\n\"]", " "))
                    .collect(Collectors.joining("\t")))
        .collect(Collectors.joining("\n", "", "\n"));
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

  private Stream<Object> cells(Map<String, Object> row) {
    return titles.stream().map(title -> row.getOrDefault(title, ""));
  }
}
