package org.residua.app.ui.assay;

import java.util.Optional;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.Session;
import org.residua.app.records.StoredModel;
import org.residua.app.report.ValidationReport;
import org.residua.app.report.ValidationWording;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.validate.Validating;
import org.residua.app.workflow.validate.ValidationSheet;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.result.Limits;
import org.residua.engine.validate.Validation;
import org.residua.fcs.ReadOptions;

/** Screens a sheet of known samples with a model, shows the figures, and keeps them if asked. */
record ValidationRun(Workspace workspace, StoredModel stored, AssayModel model) {
  void explain() {
    String words =
        "Choose a CSV sheet with a column named file, and one named expected percent or labels."
            + " List blanks and samples of known level that the model was not trained on.";
    workspace
        .shell()
        .sheet("Validate " + stored.title(), Controls.paragraph(words, "muted"))
        .action("Choose the sheet…", this::start)
        .show();
  }

  private void start() {
    Shell shell = workspace.shell();
    Lab lab = workspace.lab();
    Limits limits = workspace.settings().limits();
    shell
        .picker()
        .file(
            "Choose the validation sheet",
            FilePicker.Filter.of("Sheets", "*.csv", "*.tsv", "*.txt"))
        .ifPresent(
            file ->
                shell
                    .tasks()
                    .run(
                        "Validating " + stored.title(),
                        progress ->
                            new Validating(
                                    ValidationSheet.read(file, Optional.empty()),
                                    model,
                                    limits,
                                    tube -> lab.assays().read(tube, ReadOptions.DEFAULTS))
                                .run(lab.device(), progress),
                        this::show)
                    .harmless());
  }

  private void show(Validation done) {
    Shell shell = workspace.shell();
    Form figures = new Form();
    ValidationWording.figures(done).forEach(row -> figures.fact(row.getFirst(), row.getLast()));
    VBox content = Controls.column(figures);
    done.refusals()
        .forEach(
            why ->
                content
                    .getChildren()
                    .add(Controls.callout("Left out. " + Advice.sentence(why), Tone.CAUTION)));

    String summary = ValidationWording.summary(done);
    shell
        .sheet(
            "Validation of " + stored.title(),
            Controls.scrolling(content),
            Controls.callout("Reports will quote: " + summary, Tone.INFO))
        .width(820)
        .extra(
            Controls.button(
                "Export PDF",
                Feather.DOWNLOAD,
                () ->
                    shell.save(
                        "Export the validation",
                        "validation.pdf",
                        _ -> ValidationReport.pdf(done))))
        .submit(
            "Record with the model",
            () -> {
              Session session = workspace.session();
              return _ -> workspace.lab().assays().recordValidation(session, stored.id(), summary);
            },
            _ -> workspace.refresh())
        .show();
  }
}
