package org.residua.app.ui.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.residua.app.records.assay.DatedMatrix;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.ChangeWording;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.lab.DayMatrices;
import org.residua.app.workflow.lab.LabRecipe;
import org.residua.engine.spillover.DetectorMatrix;

/** Saving a matrix for a cytometer's run, and using those that were saved. */
final class SavedMatrixSheets {
  private final MatrixDraft draft;
  private final Workspace workspace;
  private final Shell shell;
  private final DayMatrices matrices;
  private final CaseRecord record;

  SavedMatrixSheets(CaseModel model, MatrixDraft draft) {
    this.draft = draft;
    workspace = model.workspace;
    shell = model.shell();
    matrices = workspace.lab().matrices();
    record = model.open.record();
  }

  void save() {
    String day =
        Optional.ofNullable(record.acquisition().time())
            .map(time -> time.toLocalDate().toString())
            .orElse("");
    TextField first = new TextField(day);
    TextField last = new TextField(day);
    DetectorMatrix matrix = DetectorMatrix.of(draft.raw, draft.matrix.get());
    String origin = draft.origin();
    String words =
        "Tubes that this cytometer ran on these days, with these detectors and voltages, get this"
            + " matrix in place of their own. Those in the worklist are screened again now, unless"
            + " they are corrected, submitted or signed.";
    shell
        .sheet(
            "Save the matrix for the day's run",
            Controls.paragraph(words, "muted"),
            new Form()
                .fact("Cytometer", record.acquisition().cytometer())
                .field("First day", first)
                .field("Last day", last))
        .submit(
            "Save and apply",
            () -> {
              Session session = workspace.session();
              Dates.Order order = Dates.Order.of(workspace.settings());
              String from = first.getText();
              String to = last.getText();
              return _ ->
                  matrices.save(
                      session,
                      record,
                      Dates.parse(from, order),
                      Dates.parse(to, order),
                      matrix,
                      origin);
            },
            this::apply)
        .show();
  }

  private void apply(DatedMatrix saved) {
    // Unattended, since the window may lock before the run is screened.
    Session session = workspace.session().unattended();
    shell
        .tasks()
        .queue(
            "Applying the " + saved.title(),
            progress -> matrices.apply(session, saved, progress),
            this::tell);
  }

  private void tell(List<DayMatrices.RunOutcome> outcomes) {
    workspace.refresh();
    TableView<DayMatrices.RunOutcome> table =
        Tables.table(
            "The run",
            "No case was run on these days yet.",
            FXCollections.observableArrayList(outcomes));
    Tables.number(
        table,
        "Case",
        60,
        each -> (double) each.record().id(),
        each -> String.valueOf(each.record().id()));
    Tables.text(table, "File", 200, each -> each.record().acquisition().fileName());
    Tables.text(table, "What was done", 540, DayMatrices.RunOutcome::words);
    long screened = outcomes.stream().filter(DayMatrices.RunOutcome::screened).count();
    shell
        .sheet("Screened again: " + screened + " of " + outcomes.size(), Tables.fitted(table, 12))
        .width(900)
        .show();
  }

  void list() {
    shell.tasks().quick("Finding the saved matrices", _ -> matrices.of(record), this::list);
  }

  private void list(List<DatedMatrix> saved) {
    TableView<DatedMatrix> table =
        Tables.table(
            "Saved matrices",
            "None is saved for this cytometer.",
            FXCollections.observableArrayList(saved));
    Tables.number(table, "No.", 50, each -> (double) each.id(), each -> String.valueOf(each.id()));
    Tables.text(table, "Days", 190, DatedMatrix::days);
    Tables.text(table, "Made", 190, DatedMatrix::origin);
    Tables.text(table, "Saved by", 120, each -> ChangeWording.person(each.savedBy()));
    Tables.text(table, "For this tube", 260, this::fit);
    table.getSelectionModel().selectFirst();
    ObservableValue<DatedMatrix> chosen = table.getSelectionModel().selectedItemProperty();
    Sheet sheet =
        shell
            .sheet(
                "Saved matrices of " + record.acquisition().cytometer(), Tables.fitted(table, 10))
            .width(900);
    Button withdraw =
        Controls.button(
            "Withdraw",
            () -> {
              DatedMatrix matrix = chosen.getValue();
              sheet.close();
              workspace.change(
                  "Withdrawing the matrix",
                  session -> {
                    matrices.withdraw(session, matrix);
                    return matrices.of(record);
                  },
                  this::list);
            });
    Button again =
        Controls.button(
            "Apply to its run",
            () -> {
              sheet.close();
              apply(chosen.getValue());
            });
    withdraw.disableProperty().bind(chosen.map(DatedMatrix::withdrawn).orElse(true));
    again.disableProperty().bind(withdraw.disableProperty());
    sheet
        .extra(withdraw)
        .extra(again)
        .readyWhen(
            chosen
                .map(each -> !each.withdrawn() && each.matrix().objection(draft.raw).isEmpty())
                .orElse(false))
        .action(
            "Preview it",
            () ->
                draft.load(
                    chosen.getValue().matrix().on(draft.raw), LabRecipe.origin(chosen.getValue())))
        .show();
  }

  private String fit(DatedMatrix saved) {
    if (saved.withdrawn()) {
      return "Withdrawn";
    }
    return saved
        .matrix()
        .objection(draft.raw)
        .map(why -> "Unfit: " + why)
        .orElse(saved.covers(record.acquisition()) ? "Covers its day" : "Of other days");
  }
}
