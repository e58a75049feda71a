package org.residua.app.ui.assay;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.JudgedRun;
import org.residua.app.records.ledger.ReagentLot;
import org.residua.app.records.ledger.StainedRun;
import org.residua.app.records.staff.Session;
import org.residua.app.report.QualitySheet;
import org.residua.app.ui.lab.ReasonSheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.engine.quality.LeveyJennings;

/** The runs that need attention and the reagent lots, with what can be done about each. */
record QualityLists(Workspace workspace, QualitySheet sheet) {
  static final String HOW_TO_ADD =
      "Import a healthy donor's tube like any sample, and set its purpose to Normal control under"
          + " Edit patient and sample. Patients' own normal cells are charted as well.";

  private static final int RUNS_TO_CHOOSE_FROM = 30;

  Node controls(List<JudgedRun> runs) {
    VBox list = Controls.column(Controls.label("Control runs", "subheading"));
    if (runs.isEmpty()) {
      list.getChildren().add(Controls.paragraph(HOW_TO_ADD, "muted"));
    } else if (runs.size() <= LeveyJennings.FIRST_RUNS) {
      list.getChildren().add(Controls.paragraph("Limits appear after three runs.", "muted"));
    }
    for (JudgedRun each : runs.reversed()) {
      Tone tone =
          each.failed()
              ? Tone.ALERT
              : each.faults().isEmpty() && each.charted() ? Tone.GOOD : Tone.NEUTRAL;
      VBox entry = entry(each.run(), Controls.chip(each.verdict(), tone), sheet.remarks(each));
      if (each.failed()) {
        entry.getChildren().add(small("Accept the run…", () -> accept(each.run().tube())));
      }
      list.getChildren().add(entry);
    }
    return list;
  }

  Node patients(List<JudgedRun> runs) {
    List<JudgedRun> odd =
        runs.reversed().stream().filter(each -> !each.faults().isEmpty()).toList();
    VBox list =
        Controls.column(
            Controls.label("Patient tubes", "subheading"),
            Controls.paragraph(
                "%d of the last %s stain outside the limits. Therapy can do that to one tube; several in a row point to a reagent."
                    .formatted(odd.size(), Words.count(runs.size(), "tube")),
                "muted"));
    odd.forEach(
        each ->
            list.getChildren()
                .add(entry(each.run(), Controls.chip("Outside", Tone.CAUTION), each.failure())));
    return list;
  }

  Node lots() {
    VBox list =
        Controls.column(
            Controls.row(
                Controls.label("Reagent lots", "subheading"),
                Controls.spacer(),
                small("New lot…", this::newLot)));
    for (ReagentLot lot : sheet.lots().reversed()) {
      QualitySheet.LotTrial trial = sheet.trial(lot);
      boolean open = lot.acceptedBy().isEmpty();
      Tone tone =
          !open || trial.markers().isEmpty()
              ? Tone.NEUTRAL
              : trial.alike() ? Tone.GOOD : Tone.ALERT;
      HBox steps = Controls.row(small("Withdraw…", () -> withdraw(lot)));
      if (open && !trial.markers().isEmpty()) {
        steps.getChildren().addFirst(small("Accept the lot…", () -> accept(lot)));
      }
      list.getChildren()
          .add(
              new VBox(
                  3,
                  Controls.row(
                      Tables.tipped(lot.title(), "strong"),
                      Controls.spacer(),
                      Controls.chip(trial.verdict(), tone)),
                  Controls.paragraph(
                      "From " + Words.day(lot.first().day()) + ". " + trial.words(), "caption"),
                  steps));
    }
    return list;
  }

  private VBox entry(StainedRun run, Label chip, String remarks) {
    Hyperlink open = new Hyperlink(name(run));
    open.setOnAction(_ -> workspace.review(run.tube()));
    VBox entry = new VBox(3, Controls.row(open, Controls.spacer(), chip));
    if (!remarks.isEmpty()) {
      entry.getChildren().add(Controls.paragraph(Advice.sentence(remarks), "caption"));
    }
    return entry;
  }

  private void newLot() {
    List<StainedRun> runs = sheet.runs().reversed().stream().limit(RUNS_TO_CHOOSE_FROM).toList();
    ObjectProperty<String> marker = new SimpleObjectProperty<>("");
    ObjectProperty<Integer> first = new SimpleObjectProperty<>(-1);
    TextField lot = new TextField();
    Form form =
        new Form()
            .field(
                "Reagent",
                Choices.menu(
                    marker,
                    Stream.concat(Stream.of(""), sheet.markers().stream()).toList(),
                    each -> each.isEmpty() ? "The whole cocktail" : each))
            .field("Lot number", lot)
            .field(
                "First used in",
                Choices.menu(
                    first,
                    IntStream.range(-1, runs.size()).boxed().toList(),
                    at -> at < 0 ? "The next run" : name(runs.get(at))));
    Session session = workspace.session();
    workspace
        .shell()
        .sheet(
            "New reagent lot",
            Controls.paragraph(
                "Its runs are judged by the old lot's limits until a reviewer accepts it. Record a"
                    + " service of the cytometer as a lot of the whole cocktail.",
                "muted"),
            form)
        .readyWhen(lot.textProperty().map(text -> !text.isBlank()))
        .submit(
            "Record",
            () -> {
              CaseRecord run = runs.get(Math.max(0, first.get())).tube();
              boolean after = first.get() < 0;
              String which = marker.get();
              String number = lot.getText();
              return _ -> workspace.lab().quality().addLot(session, run, after, which, number);
            },
            _ -> workspace.refresh())
        .show();
  }

  private void accept(CaseRecord run) {
    ask(
        "Accept the failed control run",
        "The flag is lifted from that day's open cases. The run stays out of the limits.",
        "Accept",
        (session, reason) -> workspace.lab().quality().acceptRun(session, run.id(), reason));
  }

  private void accept(ReagentLot lot) {
    ask(
        "Accept " + lot.title(),
        sheet.trial(lot).words()
            + " Its own level becomes the target, and its runs are judged again.",
        "Accept",
        (session, reason) -> workspace.lab().quality().acceptLot(session, lot.id(), reason));
  }

  private void withdraw(ReagentLot lot) {
    ask(
        "Withdraw " + lot.title(),
        "This is for a lot that was recorded by mistake. To go back to an old lot, record it"
            + " again.",
        "Withdraw",
        (session, reason) -> workspace.lab().quality().withdrawLot(session, lot.id(), reason));
  }

  private void ask(String title, String advice, String button, BiConsumer<Session, String> step) {
    Session session = workspace.session();
    ReasonSheet.ask(
        workspace.shell(),
        title,
        advice,
        button,
        reason ->
            _ -> {
              step.accept(session, reason);
              Platform.runLater(workspace::refresh);
              return reason;
            });
  }

  private static String name(StainedRun run) {
    return Words.day(run.order().day()) + ", case " + run.tube().id();
  }

  private static Button small(String text, Runnable action) {
    return Controls.styled(Controls.button(text, action), "small");
  }
}
