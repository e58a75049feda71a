package org.residua.app.ui.review;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.FileNames;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.workflow.files.AnalysedEvents;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.Recipe;
import org.residua.engine.result.Analysis;
import org.residua.fcs.EventTable;

/** The dialogs that take a case's events out as FCS, and a matrix in from CSV. */
final class EventSheets {
  private final CaseModel model;
  private final Shell shell;
  private final Lab lab;

  EventSheets(CaseModel model) {
    this.model = model;
    shell = model.shell();
    lab = model.workspace.lab();
  }

  void export() {
    CheckBox deidentify = new CheckBox("Leave out every identifier");
    deidentify.setSelected(true);
    shell
        .sheet(
            "Export the events as FCS",
            Controls.paragraph(
                "For Kaluza, FlowJo and other programs: every event, compensated, with the CLL"
                    + " probability, the call and its place on the cell map as extra channels.",
                "muted"),
            deidentify)
        .action("Export…", () -> choosePlace(deidentify.isSelected()))
        .show();
  }

  private void choosePlace(boolean deidentified) {
    String source = model.open.record().acquisition().fileName();
    String stem = deidentified ? "sample" : FileNames.stem(Path.of(FileNames.safe(source)));
    shell
        .picker()
        .save("Export the events", stem + AnalysedEvents.ENDING)
        .ifPresent(file -> write(file, deidentified));
  }

  private void write(Path file, boolean deidentified) {
    Session session = model.workspace.session();
    CaseRecord record = model.open.record();
    Analysis analysis = model.open.analysis();
    shell
        .tasks()
        .run(
            "Saving " + file.getFileName(),
            progress -> {
              Session author = session.unattended();
              EventTable events = AnalysedEvents.of(analysis, lab.device(), progress);
              lab.exports().events(author, record, events, deidentified, file);
              return "Saved " + file.getFileName();
            },
            shell.notices()::done);
  }

  void replaceMatrix() {
    CaseRecord record = model.open.record();
    Recipe recipe = model.open.stored().recipe();
    shell
        .picker()
        .file(
            "Choose a spillover matrix", FilePicker.Filter.of("Matrix", "*.csv", "*.tsv", "*.txt"))
        .ifPresent(
            csv ->
                shell
                    .sheet(
                        "Replace the matrix",
                        Controls.paragraph(
                            "The case is screened again with the matrix in "
                                + csv.getFileName()
                                + ", and any corrections are set aside. The report will say so.",
                            "muted"))
                    .submit(
                        "Screen again",
                        () -> _ -> lab.cases().withMatrixFrom(csv, recipe, record),
                        changed ->
                            model.workspace.desk().rescreen(record, _ -> changed, Optional.empty()))
                    .show());
  }
}
