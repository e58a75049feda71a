package org.residua.app.ui.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.residua.app.report.MatrixCsv;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.gate.StainFiles;
import org.residua.engine.spillover.DetectorMatrix;
import org.residua.engine.spillover.SingleStains;
import org.residua.fcs.EventFiles;
import org.residua.fcs.MatrixFile;
import org.residua.fcs.Spillover;

/**
 * Where a matrix comes from and goes to: single stains, CSV files, and the cytometer's saved ones.
 */
final class MatrixSources {
  private final CaseModel model;
  private final MatrixDraft draft;
  private final Shell shell;

  MatrixSources(CaseModel model, MatrixDraft draft) {
    this.model = model;
    this.draft = draft;
    shell = model.shell();
  }

  MenuButton menu() {
    SavedMatrixSheets saved = new SavedMatrixSheets(model, draft);
    return new MenuButton(
        "Load or save",
        null,
        Controls.item("From single stains…", this::fromStains),
        Controls.item("From a CSV file…", this::fromCsv),
        Controls.item("Saved matrices…", saved::list),
        new SeparatorMenuItem(),
        Controls.item("Save for the day's run…", saved::save),
        Controls.item("Save as CSV…", this::export));
  }

  private void fromStains() {
    List<Path> files =
        shell
            .picker()
            .files(
                "Single stains, and the unstained control", FilePicker.Filter.of("Controls", "*"));
    if (!files.isEmpty()) {
      model.run(
          "Working out the matrix",
          progress -> {
            SingleStains found =
                StainFiles.matrix(files, Optional.empty(), EventFiles::read, progress);
            return Map.entry(found, found.matrix().on(draft.raw));
          },
          found -> show(found.getKey(), found.getValue()));
    }
  }

  private void show(SingleStains found, Spillover matrix) {
    TableView<SingleStains.SingleStain> table =
        Tables.table("Controls", "", FXCollections.observableArrayList(found.stains()));
    Tables.text(table, "Control", 250, SingleStains.SingleStain::file);
    Tables.text(table, "Detector", 140, SingleStains.SingleStain::detector);
    Tables.number(
        table,
        "Stained",
        90,
        SingleStains.SingleStain::stained,
        each -> String.format(Locale.ROOT, "%,d", each.stained()));
    Tables.number(
        table,
        "Off scale",
        90,
        SingleStains.SingleStain::saturated,
        each -> String.format(Locale.ROOT, "%,d", each.saturated()));
    Tables.number(
        table,
        "Sure to",
        90,
        SingleStains.SingleStain::error,
        each -> String.format(Locale.ROOT, "±%.2f%%", 200 * each.error()));
    VBox body = Controls.column(Tables.fitted(table, 10));
    found
        .warnings()
        .forEach(warning -> body.getChildren().add(Controls.callout(warning, Tone.CAUTION)));
    shell
        .sheet("A matrix from single stains", Controls.scrolling(body))
        .width(760)
        .action(
            "Preview it",
            () -> draft.load(matrix, "from " + found.stains().size() + " single stains"))
        .show();
  }

  private void fromCsv() {
    shell
        .picker()
        .file(
            "A spillover matrix",
            FilePicker.Filter.of("Tables", "*.csv", "*.tsv", "*.txt", "*.xlsx"))
        .ifPresent(
            file ->
                model.run(
                    "Reading the matrix",
                    _ -> Map.entry(MatrixFile.read(file, draft.raw), MatrixFile.origin(file)),
                    read -> draft.load(read.getKey(), read.getValue())));
  }

  private void export() {
    DetectorMatrix matrix = DetectorMatrix.of(draft.raw, draft.matrix.get());
    model.workspace.export(
        "Save the matrix", "spillover.csv", (_, file) -> MatrixCsv.write(matrix, file));
  }
}
