package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.StatisticsCsv;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.ResultWording;
import org.residua.engine.result.TreeStatistics;
import org.residua.engine.statistics.Figures;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationTree;
import org.residua.engine.work.Progress;

/** Writes the statistics of stored cases, with the gates that each opens with. */
public final class CaseStatistics {
  private final Exports exports;
  private final CaseWork cases;

  CaseStatistics(Exports exports, CaseWork cases) {
    this.exports = exports;
    this.cases = cases;
  }

  public void write(Session session, List<Long> ids, Path file, Progress progress) {
    List<StatisticsCsv.TubeFigures> tubes = new ArrayList<>();
    for (int i = 0; i < ids.size(); i++) {
      OpenCase open =
          cases.open(ids.get(i), progress.part(i / (double) ids.size(), (i + 1.0) / ids.size()));
      tubes.add(figures(open.record(), open.analysis()));
    }
    exports.statistics(session, ids, tubes, file);
  }

  private static StatisticsCsv.TubeFigures figures(CaseRecord record, Analysis analysis) {
    TreeStatistics statistics = new TreeStatistics(analysis.screening().sample());
    Map<String, Figures> counted =
        statistics.of(analysis, record.identity().whiteCount()).stream()
            .collect(
                Collectors.toMap(line -> line.population().id(), TreeStatistics.Line::figures));
    PopulationTree tree = analysis.tree();
    return new StatisticsCsv.TubeFigures(
        ("Case " + record.id() + " " + record.identity().accession()).strip(),
        statistics.channels(),
        tree.populations().stream()
            .map(
                each ->
                    new StatisticsCsv.Entry(
                        each.name(),
                        tree.find(each.parent()).map(Population::name).orElse(""),
                        tree.path(each),
                        Optional.ofNullable(counted.get(each.id())),
                        counted.containsKey(each.id())
                            && ResultWording.unquantifiable(analysis.result(), each),
                        tree.problem(each.id()).orElse("")))
            .toList());
  }
}
