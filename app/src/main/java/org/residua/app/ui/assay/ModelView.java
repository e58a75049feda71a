package org.residua.app.ui.assay;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.report.ChangeWording;
import org.residua.app.report.ModelWording;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.assay.Rematch;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.app.workflow.assay.Validations;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Origin;
import org.residua.engine.result.ResultWording;
import org.residua.engine.train.TrainingOptions;

/** One version of an assay: what it was made from, how it does, and the steps to its approval. */
final class ModelView extends VBox {
  private final Workspace workspace;
  private final Shell shell;
  private final ModelFolio folio;
  private final StoredModel stored;

  /** What the screen does for a model's page. */
  interface Steps {
    void trainAgain(StoredModel model);

    void retrain(StoredModel model, Supplier<TrainingRun> run);

    ObservableValue<Boolean> retraining();
  }

  ModelView(Workspace workspace, ModelFolio folio, Steps steps) {
    super(12);
    this.workspace = workspace;
    this.folio = folio;
    stored = folio.stored();
    shell = workspace.shell();
    setPadding(new Insets(0, 12, 0, 0));
    getChildren().add(head(steps));
    folio.rematch().ifPresent(rematch -> getChildren().add(rematch(rematch)));
    getChildren()
        .addAll(
            new CheckView(workspace, stored, folio.model(), folio.check(), workspace::refresh),
            validation(),
            files(steps),
            Controls.disclosure("Technical details", details()));
  }

  static Label chip(StoredModel model) {
    return switch (model.state()) {
      case DRAFT -> Controls.chip("Draft", Tone.INFO);
      case APPROVED -> Controls.chip("Approved", Tone.GOOD);
      case RETIRED -> Controls.chip("Retired", Tone.NEUTRAL);
    };
  }

  private Node head(Steps steps) {
    Approval approval = new Approval(workspace, folio);
    HBox title = Controls.row(Tables.tipped(stored.title(), "heading"), chip(stored));
    if (folio.model().origin().simulated()) {
      title.getChildren().add(Controls.chip("Trained on simulated data", Tone.CAUTION));
    }
    title
        .getChildren()
        .addAll(
            Controls.spacer(),
            Controls.iconButton(
                "Export the model",
                Feather.DOWNLOAD,
                () ->
                    shell.save(
                        "Export the model",
                        stored.title() + ModelFile.EXTENSION,
                        _ -> ModelFile.bytes(folio.model()))));
    title
        .getChildren()
        .add(Controls.button("Validate…", () -> new ValidationForm(workspace, stored).show()));
    if (stored.state() == StoredModel.State.APPROVED) {
      Button retrain = Controls.button("Retrain…", Feather.REFRESH_CW, () -> retrain(steps));
      retrain.disableProperty().bind(steps.retraining());
      title.getChildren().addAll(retrain, Controls.button("Retire…", approval::retire));
    } else {
      title
          .getChildren()
          .add(Controls.primary("Compare and approve…", Feather.CHECK, approval::compare));
    }
    Form facts =
        new Form()
            .fact("Panel", stored.panel())
            .fact(
                "Added",
                Words.moment(stored.added()) + " by " + ChangeWording.person(stored.addedBy()));
    if (!stored.approvedBy().isEmpty()) {
      facts.fact("Approved by", ChangeWording.person(stored.approvedBy()));
    }
    VBox head = Controls.card("", title, facts);
    if (stored.state() == StoredModel.State.DRAFT) {
      head.getChildren()
          .add(Controls.callout("A draft screens nothing until it is approved.", Tone.INFO));
    }
    if (!folio.model().origin().notes().isEmpty()) {
      head.getChildren()
          .add(Controls.callout(String.join("\n", folio.model().origin().notes()), Tone.CAUTION));
    }
    return head;
  }

  private Node rematch(Rematch rematch) {
    VBox card = Controls.card("Against " + rematch.rival());
    card.getChildren().addAll(Approval.verdict(rematch));
    if (!rematch.cases().isEmpty()) {
      TableView<Rematch.Bout> table =
          Tables.table("Cases kept back", "", FXCollections.observableArrayList(rematch.cases()));
      Tables.number(
          table, "Case", 60, bout -> (double) bout.caseId(), bout -> String.valueOf(bout.caseId()));
      Tables.text(table, "Signed", 240, bout -> Approval.describe(bout.signed()));
      Tables.text(table, rematch.rival(), 240, bout -> Approval.describe(bout.rival()));
      Tables.text(table, "This model", 240, bout -> Approval.describe(bout.draft()));
      Tables.onOpen(
          table,
          bout ->
              shell
                  .tasks()
                  .quick(
                      "Opening the case",
                      _ -> workspace.lab().index().get(bout.caseId()),
                      workspace::review));
      card.getChildren().add(Tables.fitted(table, 8));
    }
    return card;
  }

  private Node validation() {
    VBox card =
        Controls.card(
            "Validation",
            Controls.paragraph(
                stored.validation().isEmpty()
                    ? "None has been recorded."
                    : "Reports quote: " + stored.validation()));
    for (ModelPaper paper : folio.validations()) {
      Hyperlink open = new Hyperlink("Open the validation of " + Words.moment(paper.added()));
      open.setOnAction(
          _ ->
              shell
                  .tasks()
                  .quick(
                      "Opening the validation",
                      _ -> new Validations(workspace.lab()).reopen(paper),
                      done -> new ValidationView(workspace, stored, done).show(paper)));
      card.getChildren()
          .add(
              Controls.row(
                  open, Controls.label("by " + ChangeWording.person(paper.addedBy()), "caption")));
    }
    return card;
  }

  private Node files(Steps steps) {
    TableView<Origin.TrainingFile> table =
        Tables.table(
            "Training files",
            "",
            FXCollections.observableArrayList(folio.model().origin().files()));
    Tables.text(table, "File", 300, Origin.TrainingFile::name);
    Tables.text(table, "Used as", 140, folio::use);
    Tables.number(
        table,
        "Leukocytes",
        110,
        Origin.TrainingFile::leukocytes,
        file -> ResultWording.count(file.leukocytes()));
    Tables.number(
        table,
        "CLL cells",
        100,
        Origin.TrainingFile::cloneCells,
        file -> ResultWording.count(file.cloneCells()));
    Tables.nodes(
        table,
        "",
        120,
        file ->
            folio
                .caseOf(file)
                .<Node>map(
                    tube ->
                        Controls.named(
                            Controls.styled(
                                Controls.button("Open", () -> workspace.review(tube)), "small"),
                            "Open " + file.name()))
                .orElseGet(() -> Controls.label("Not in the lab", "caption")));
    Tables.onOpen(table, file -> folio.caseOf(file).ifPresent(workspace::review));
    return Controls.card(
        "",
        Controls.row(
            Controls.label("Training files", "subheading"),
            Controls.spacer(),
            Controls.button("Change and train again…", () -> steps.trainAgain(stored))),
        Controls.paragraph(
            "Open one to see its populations and correct them. Corrections count when you train"
                + " again.",
            "muted"),
        Tables.fitted(table, 10));
  }

  private Node details() {
    Origin origin = folio.model().origin();
    return new Form()
        .fact("Fingerprint", folio.model().id())
        .fact("Training", ModelWording.stopped(folio.model(), TrainingOptions.DEFAULT.mostSteps()))
        .fact(
            "Trained on", ModelWording.processor(origin.device()) + ", with seed " + origin.seed());
  }

  private void retrain(Steps steps) {
    ExpertSettings expert = new ExpertSettings();
    shell
        .sheet(
            "Retrain " + stored.assay(),
            Controls.paragraph(
                "A new draft learns from the training files, and from this assay's signed cases"
                    + " with their corrections. One patient in four is kept back, and the draft is"
                    + " compared with "
                    + stored.title()
                    + " on those. Nothing changes until a reviewer approves it.",
                "muted"),
            expert.view())
        .action("Retrain", () -> steps.retrain(stored, expert.run(_ -> {})))
        .show();
  }
}
