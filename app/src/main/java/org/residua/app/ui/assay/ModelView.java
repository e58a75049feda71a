package org.residua.app.ui.assay;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.LineChart;
import org.residua.app.records.Session;
import org.residua.app.records.StoredModel;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Rates;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Assays;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Origin;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** One version of an assay: what it was made from, how it does, and the steps to its approval. */
final class ModelView extends VBox {
  private final Workspace workspace;
  private final Shell shell;
  private final StoredModel stored;

  ModelView(Workspace workspace, StoredModel stored, AssayModel model, List<LineChart> curves) {
    super(12);
    this.workspace = workspace;
    this.stored = stored;
    setPadding(new Insets(0, 12, 0, 0));
    shell = workspace.shell();
    Origin origin = model.origin();
    HBox title = Controls.row(Controls.label(stored.title(), "heading"), chip(stored));
    if (origin.simulated()) {
      title.getChildren().add(Controls.chip("Trained on simulated data", Tone.CAUTION));
    }
    title.getChildren().add(Controls.spacer());
    title.getChildren().addAll(buttons(model));
    Form facts =
        new Form()
            .fact("Panel", stored.panel())
            .fact(
                "Training",
                "%s on %s, seed %d"
                    .formatted(Words.count(origin.steps(), "step"), origin.device(), origin.seed()))
            .fact(
                "Added",
                Words.joined(
                    Words.moment(stored.added()), stored.addedBy(), "locked as " + model.id()))
            .fact(
                "Validation",
                stored.validation().isEmpty() ? "None has been recorded." : stored.validation());
    if (!stored.approvedBy().isEmpty()) {
      facts.fact("Approved by", stored.approvedBy());
    }
    VBox head = Controls.card("", title, facts);
    if (stored.state() == StoredModel.State.DRAFT) {
      head.getChildren()
          .add(Controls.callout("A draft screens nothing until it is approved.", Tone.INFO));
    }
    origin.notes().forEach(note -> head.getChildren().add(Controls.callout(note, Tone.CAUTION)));
    getChildren().addAll(head, Controls.card("On held-out anchors", Rates.heldOut(model)));
    if (!curves.isEmpty()) {
      HBox charts = new HBox(12);
      curves.forEach(curve -> charts.getChildren().add(Controls.grow(new PlotView(shell, curve))));
      getChildren().add(Controls.card("", charts));
    }
    getChildren().add(Controls.card("Training files", files(origin)));
  }

  static Label chip(StoredModel model) {
    return switch (model.state()) {
      case DRAFT -> Controls.chip("Draft", Tone.INFO);
      case APPROVED -> Controls.chip("Approved", Tone.GOOD);
      case RETIRED -> Controls.chip("Retired", Tone.NEUTRAL);
    };
  }

  private List<Node> buttons(AssayModel model) {
    Button save =
        Controls.iconButton(
            "Export the model",
            Feather.DOWNLOAD,
            () ->
                shell.save(
                    "Export the model",
                    stored.title() + ModelFile.EXTENSION,
                    _ -> ModelFile.bytes(model)));
    Button next =
        stored.state() == StoredModel.State.APPROVED
            ? Controls.button("Retire…", this::retire)
            : Controls.primary("Compare and approve…", Feather.CHECK, this::compare);
    return List.of(
        save,
        Controls.button("Validate…", () -> new ValidationForm(workspace, stored).show()),
        next);
  }

  private static Node files(Origin origin) {
    TableView<Origin.TrainingFile> table =
        Tables.table("Training files", "", FXCollections.observableArrayList(origin.files()));
    Tables.text(table, "File", 320, Origin.TrainingFile::name);
    Tables.text(table, "Kind", 140, file -> file.control() ? "Normal control" : "Known CLL");
    Tables.number(
        table,
        "Leukocytes",
        120,
        Origin.TrainingFile::leukocytes,
        file -> ResultWording.count(file.leukocytes()));
    Tables.number(
        table,
        "CLL cells found",
        130,
        Origin.TrainingFile::cloneCells,
        file -> ResultWording.count(file.cloneCells()));
    return Tables.fitted(table, 10);
  }

  private void compare() {
    shell
        .tasks()
        .run(
            "Trying " + stored.title() + " on stored cases",
            progress -> workspace.lab().assays().compare(stored, progress),
            this::decide)
        .harmless();
  }

  private void decide(Assays.Comparison comparison) {
    TableView<Assays.Retrial> table =
        Tables.table(
            "Stored cases",
            "This assay has screened no case yet.",
            FXCollections.observableArrayList(comparison.cases()));
    Tables.text(
        table,
        "Case",
        250,
        row -> CaseWords.patient(row.stored()) + ", " + Words.day(row.stored().date()));
    Tables.text(table, "Stored result", 240, row -> describe(row.now()));
    Tables.text(table, "This model", 240, row -> describe(row.draft()));
    Tables.nodes(
        table,
        "Category",
        90,
        row ->
            row.agrees() ? Controls.chip("Same", Tone.GOOD) : Controls.chip("Differs", Tone.ALERT));
    Tables.fitted(table, 10);
    boolean agrees = comparison.cases().stream().allMatch(Assays.Retrial::agrees);
    Session session = workspace.session();
    shell
        .sheet(
            "Approve " + stored.title(),
            Controls.callout(
                Advice.sentence(comparison.summary()), agrees ? Tone.INFO : Tone.CAUTION),
            table,
            Controls.paragraph(
                "New files of this panel will be screened with it, and the version in use is"
                    + " retired. Stored results do not change.",
                "muted"))
        .width(920)
        .submit(
            "Approve",
            () -> _ -> workspace.lab().assays().approve(session, comparison),
            approved -> {
              shell.notices().done("Approved " + approved.title());
              workspace.refresh();
              workspace.intake().screenWaiting();
            })
        .show();
  }

  private static String describe(MrdResult result) {
    return CaseWords.result(result) + " (" + Words.count(result.cllCells(), "cell") + ")";
  }

  private void retire() {
    Session session = workspace.session();
    shell
        .sheet(
            "Retire " + stored.title(),
            Controls.paragraph(
                "Until another version is approved, new files of this panel will need review.",
                "muted"))
        .submit(
            "Retire",
            () -> _ -> workspace.lab().assays().retire(session, stored.id()),
            _ -> workspace.refresh())
        .show();
  }
}
