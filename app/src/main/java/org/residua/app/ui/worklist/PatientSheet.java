package org.residua.app.ui.worklist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.Trend;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.ResultTable;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.PatientHistory;

/**
 * Looks a patient up, as for a telephone call: their trend and every result, without any events.
 */
final class PatientSheet {
  private static final int CASES = 500;

  private final Workspace workspace;
  private final TableView<CaseRecord> patients =
      Tables.table("Patients", "No patient matches.", FXCollections.observableArrayList());
  private final TextField search = Controls.search("Name, patient ID or accession");
  private final VBox course = new VBox(8);
  private final Latest reader;
  private final ResultTable results;
  private final Sheet sheet;

  PatientSheet(Workspace workspace, String sought) {
    this.workspace = workspace;
    reader = workspace.shell().tasks().latest("Reading the patient's results");
    Latest finder = workspace.shell().tasks().latest("Searching");
    Tables.text(patients, "Name", 160, CaseWords::patient);
    Tables.text(patients, "Patient ID", 110, row -> row.identity().patientId());
    Tables.text(patients, "Born", 105, row -> CaseWords.fact(row.identity(), Field.BORN))
        .setSortable(false);
    sheet =
        workspace
            .shell()
            .sheet(
                "Look up a patient",
                Controls.grow(
                    new HBox(
                        14,
                        Controls.width(Controls.column(search, Controls.grow(patients)), 390),
                        Controls.grow(course))))
            .large();
    results = new ResultTable(workspace, sheet::close);
    results.view().setPrefHeight(220);
    results.view().setMinHeight(140);
    patients.getSelectionModel().selectedItemProperty().subscribe(this::choose);
    search.setText(sought);
    search
        .textProperty()
        .subscribe(
            text ->
                finder.submit(
                    _ -> matching(text),
                    found -> {
                      patients.getItems().setAll(found);
                      patients.getSelectionModel().selectFirst();
                    }));
  }

  void show() {
    sheet.show();
  }

  private List<CaseRecord> matching(String text) {
    return List.copyOf(
        workspace.lab().index().screened(text, CASES).stream()
            .collect(
                Collectors.toMap(
                    CaseRecord::patient, row -> row, (newest, _) -> newest, LinkedHashMap::new))
            .values());
  }

  private void choose(@Nullable CaseRecord patient) {
    reader.discard();
    course.getChildren().clear();
    if (patient != null) {
      reader.submit(
          _ -> workspace.lab().history(patient.patient()), history -> tell(patient, history));
    }
  }

  private void tell(CaseRecord patient, PatientHistory history) {
    results.show(history);
    course
        .getChildren()
        .setAll(
            List.of(
                Controls.label(
                    Words.joined(
                        CaseWords.patient(patient),
                        patient.identity().patientId(),
                        patient.acquisition().simulated() ? "Simulated data" : ""),
                    "subheading")));
    if (!history.trend().isEmpty()) {
      course
          .getChildren()
          .add(
              Controls.grow(
                  new PlotView(
                      workspace.shell(),
                      Trend.of("Signed and unsigned results", history.trend()))));
    }
    course.getChildren().add(results.view());
  }
}
