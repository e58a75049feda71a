package org.residua.app.ui.lab;

import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.TableView;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.report.TrendRow;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.PatientHistory;

/** A patient's results, newest first: one for each specimen, and those from other labs. */
public final class ResultTable {
  private final TableView<TrendRow> table =
      Tables.table("Results", "No results yet.", FXCollections.observableArrayList());
  private List<CaseRecord> cases = List.of();

  public ResultTable(Workspace workspace, Runnable opening) {
    Tables.text(table, "Collected", 110, row -> Words.day(row.date())).setSortable(false);
    Tables.text(table, "Specimen", 135, TrendRow::specimen);
    Tables.text(table, "Result", 220, TrendRow::words).setSortable(false);
    Tables.text(table, "Therapy", 150, TrendRow::therapy);
    Tables.text(table, "Accession or laboratory", 190, TrendRow::source);
    Tables.nodes(
        table,
        "Status",
        110,
        row ->
            caseOf(row)
                .map(CaseWords::stateChip)
                .orElseGet(() -> Controls.chip("External", Tone.NEUTRAL)));
    Tables.onOpen(
        table,
        row ->
            caseOf(row)
                .ifPresent(
                    tube -> {
                      opening.run();
                      workspace.desk().open(tube);
                      workspace.routes().review();
                    }));
  }

  public TableView<TrendRow> view() {
    return table;
  }

  public void show(PatientHistory history) {
    List<TrendRow> rows = history.rows().reversed();
    if (!cases.equals(history.cases()) || !table.getItems().equals(rows)) {
      cases = history.cases();
      table.getItems().setAll(rows);
    }
  }

  private Optional<CaseRecord> caseOf(TrendRow row) {
    return cases.stream().filter(each -> each.id() == row.caseId()).findFirst();
  }
}
