package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.List;
import org.residua.app.records.staff.Session;
import org.residua.app.report.PopulationTable;
import org.residua.engine.layout.Statistic;
import org.residua.engine.result.TreeStatistics;
import org.residua.engine.work.Progress;

/** Writes the statistics of stored cases, with the gates that each opens with. */
public final class CaseStatistics {
  private final Exports exports;
  private final CaseWork cases;

  CaseStatistics(Exports exports, CaseWork cases) {
    this.exports = exports;
    this.cases = cases;
  }

  public void write(
      Session session, List<Long> ids, List<Statistic> wanted, Path file, Progress progress) {

    PopulationTable table = new PopulationTable();
    for (int i = 0; i < ids.size(); i++) {
      OpenCase open =
          cases.open(ids.get(i), progress.part(i / (double) ids.size(), (i + 1.0) / ids.size()));
      table.add(
          open.record(),
          open.analysis(),
          new TreeStatistics(open.analysis().screening().sample()),
          wanted);
    }
    exports.statistics(session, ids, table, file);
  }
}
