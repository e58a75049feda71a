package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.files.ReadingSheet;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.assay.SetUpFiles;
import org.residua.app.workflow.lab.Imported;
import org.residua.fcs.ReadOptions;

/** The ways to bring tubes to a set-up or a validation: files, a drop, or stored cases. */
record CaseChooser(Workspace workspace, Consumer<List<CaseRecord>> chosen) {
  private static final int MOST_LISTED = 200;

  Node buttons() {
    Shell shell = workspace.shell();
    return Controls.row(
        Controls.button(
            "Add files…",
            Feather.FILE_PLUS,
            () -> take(shell.picker().files("Add files", FilePicker.Filter.EVENTS))),
        Controls.button("Add stored cases…", Feather.LIST, this::pick));
  }

  void take(List<Path> paths) {
    if (!paths.isEmpty()) {
      take(paths, ReadOptions.DEFAULTS);
    }
  }

  private void take(List<Path> paths, ReadOptions answers) {
    Session session = workspace.session();
    workspace
        .shell()
        .tasks()
        .run(
            "Reading the files",
            progress -> new SetUpFiles(workspace.lab()).take(session, paths, answers, progress),
            taken -> {
              chosen.accept(taken.cases());
              tell(taken.refused(), answers);
            });
  }

  private void tell(List<Imported.Refused> refused, ReadOptions answers) {
    Shell shell = workspace.shell();
    List<Imported.Refused> doubtful =
        refused.stream().filter(each -> each.doubt().isPresent()).toList();
    refused.stream()
        .filter(each -> !doubtful.contains(each))
        .forEach(
            each -> shell.notices().warn("A file was left out", Advice.sentence(each.reason())));
    if (!doubtful.isEmpty()) {
      ReadingSheet.ask(
          shell,
          doubtful.getFirst().doubt().orElseThrow(),
          doubtful.size(),
          answers,
          more -> take(doubtful.stream().map(Imported.Refused::file).toList(), more));
    }
  }

  private void pick() {
    ObservableList<CaseRecord> found = FXCollections.observableArrayList();
    TableView<CaseRecord> table = Tables.table("Stored cases", "No screened case matches.", found);
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    Tables.text(table, "Case", 260, CaseChooser::name);
    Tables.text(table, "Patient ID", 120, row -> row.identity().patientId());
    Tables.text(table, "Accession", 120, row -> row.identity().accession());
    Tables.text(table, "Panel", 100, CaseWords::panel);
    Tables.text(table, "Sample", 220, CaseWords::sample);
    Tables.text(table, "Result", 240, row -> row.result().map(CaseWords::result).orElse(""));
    Tables.nodes(table, "State", 110, CaseWords::stateChip);
    TextField search = Controls.search("Patient, accession or file");
    Latest reader = workspace.shell().tasks().latest("Searching");
    search
        .textProperty()
        .subscribe(
            text ->
                reader.submit(
                    _ -> workspace.lab().index().screened(text, MOST_LISTED), found::setAll));
    ObservableList<CaseRecord> selected = table.getSelectionModel().getSelectedItems();
    workspace
        .shell()
        .sheet(
            "Add stored cases",
            Controls.row(search, Controls.label("Ctrl or Shift selects several.", "caption")),
            table)
        .width(900)
        .readyWhen(Bindings.isNotEmpty(selected))
        .extra(Controls.button("Select all", table.getSelectionModel()::selectAll))
        .action("Add", () -> chosen.accept(List.copyOf(selected)))
        .show();
  }

  /** The file's name, after the patient's where that is known. */
  static String name(CaseRecord tube) {
    String file = tube.acquisition().fileName();
    return CaseWords.patient(tube).equals(file)
        ? file
        : Words.joined(CaseWords.patient(tube), file);
  }
}
