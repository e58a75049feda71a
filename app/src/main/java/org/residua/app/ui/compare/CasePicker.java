package org.residua.app.ui.compare;

import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;

/** Finds any screened case, to add it to a comparison. */
final class CasePicker {
  private CasePicker() {}

  static void show(Workspace workspace, Consumer<CaseRecord> chosen) {
    ObservableList<CaseRecord> found = FXCollections.observableArrayList();
    TableView<CaseRecord> table = CohortPane.table(found);
    TextField search = Controls.search("Patient, accession or file");
    Latest reader = workspace.shell().tasks().latest("Searching");
    search
        .textProperty()
        .subscribe(text -> reader.submit(_ -> CohortPane.screened(workspace, text), found::setAll));
    var selected = table.getSelectionModel().selectedItemProperty();
    Sheet sheet =
        workspace
            .shell()
            .sheet("Add a sample", search, table)
            .width(1080)
            .readyWhen(selected.isNotNull())
            .action("Add sample", () -> chosen.accept(selected.get()));
    Tables.onOpen(
        table,
        record -> {
          sheet.close();
          chosen.accept(record);
        });
    sheet.show();
  }
}
