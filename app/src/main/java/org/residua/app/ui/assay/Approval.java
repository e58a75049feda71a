package org.residua.app.ui.assay;

import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.staff.Session;
import org.residua.app.report.CheckWording;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.assay.Rematch;
import org.residua.app.workflow.lab.Approvals;
import org.residua.engine.result.MrdResult;

/** The steps that put a model into use and take it out again. */
record Approval(Workspace workspace, ModelFolio folio) {

  void compare() {
    StoredModel stored = folio.stored();
    workspace
        .shell()
        .tasks()
        .run(
            "Trying " + stored.title() + " on stored cases",
            progress -> workspace.lab().approvals().compare(stored, progress),
            this::decide)
        .harmless();
  }

  void retire() {
    Session session = workspace.session();
    workspace
        .shell()
        .sheet(
            "Retire " + folio.stored().title(),
            Controls.paragraph(
                "Until another version is approved, new files of this panel will need review.",
                "muted"))
        .submit(
            "Retire",
            () -> _ -> workspace.lab().assays().retire(session, folio.stored().id()),
            _ -> workspace.refresh())
        .show();
  }

  static String describe(MrdResult result) {
    return CaseWords.result(result) + " (" + Words.count(result.cllCells(), "cell") + ")";
  }

  /** How a retrained draft did, with all that qualifies it. */
  static List<Label> verdict(Rematch rematch) {
    return Stream.concat(
            Stream.of(
                Controls.callout(rematch.summary(), rematch.worse() ? Tone.ALERT : Tone.INFO)),
            rematch.notes().stream().map(note -> Controls.callout(note, Tone.CAUTION)))
        .toList();
  }

  private void decide(Approvals.Comparison comparison) {
    Shell shell = workspace.shell();
    VBox content = new VBox(12, Controls.paragraph(CheckWording.summary(folio.check())));
    if (folio.check().tubes().isEmpty()) {
      content.getChildren().clear();
    }
    folio.rematch().ifPresent(rematch -> content.getChildren().addAll(verdict(rematch)));
    if (!comparison.cases().isEmpty()) {
      boolean agrees = comparison.cases().stream().allMatch(Approvals.Retrial::agrees);
      content
          .getChildren()
          .addAll(
              Controls.callout(
                  Advice.sentence(comparison.summary()), agrees ? Tone.INFO : Tone.CAUTION),
              table(comparison));
    }
    content
        .getChildren()
        .add(
            Controls.paragraph(
                "New files of this panel will be screened with it, as will open cases that had no"
                    + " model. Any version in use is retired, and its results do not change.",
                "muted"));
    Session session = workspace.session();
    shell
        .sheet("Approve " + folio.stored().title(), content)
        .width(920)
        .submit(
            "Approve",
            () -> _ -> workspace.lab().approvals().approve(session, comparison),
            approved -> {
              shell.notices().done("Approved " + approved.title());
              workspace.refresh();
              workspace.intake().screenWaiting();
            })
        .show();
  }

  private static Node table(Approvals.Comparison comparison) {
    TableView<Approvals.Retrial> table =
        Tables.table("Stored cases", "", FXCollections.observableArrayList(comparison.cases()));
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
    return Tables.fitted(table, 7);
  }
}
