package org.residua.app.ui.assay;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tables;
import org.residua.app.workflow.assay.ValidationPlan;
import org.residua.app.workflow.assay.Validations;
import org.residua.app.workflow.validate.CellTruth;
import org.residua.app.workflow.validate.ValidationSheet;

/** Chooses the samples of a validation, and asks what is known about each. */
final class ValidationForm {
  private record Draft(CaseRecord tube, StringProperty expected) {}

  private final Workspace workspace;
  private final Shell shell;
  private final StoredModel model;
  private final ObservableList<Draft> drafts = FXCollections.observableArrayList();
  private final TextField undiluted = new TextField();
  private final TextField labels = new TextField();
  private final GateField gates;
  private Optional<String> positive = Optional.empty();

  ValidationForm(Workspace workspace, StoredModel model) {
    this.workspace = workspace;
    this.model = model;
    shell = workspace.shell();
    gates = new GateField(workspace, () -> drafts.stream().map(Draft::tube).toList());
  }

  void show() {
    CaseChooser chooser = new CaseChooser(workspace, cases -> cases.forEach(tube -> add(tube, "")));
    undiluted.setPromptText("In percent; leave it empty to measure the sample marked 1:1");
    labels.setPromptText("For files in which a column marks the CLL cells");
    VBox content =
        Controls.column(
            Controls.paragraph(
                "Add blanks and samples of known level that the model was not trained on. Beside"
                    + " each, type its level in percent, 0 for a blank, a dilution such as 1:100,"
                    + " or \"signed\" for its signed result. Leave it empty to take the level from"
                    + " your gates or labels.",
                "muted"),
            Controls.row(
                chooser.buttons(),
                Controls.button("Read a sheet…", this::readSheet),
                Controls.spacer(),
                Controls.named(
                    Controls.button("Fill in a tenfold series", this::series),
                    "Marks the empty rows 1:1, 1:10, 1:100 and so on")),
            Controls.grow(table()),
            new Form()
                .field("Undiluted level", undiluted)
                .field("Your own gates", gates)
                .field("Column of labels", labels));
    content.setOnDragDropped(
        drag -> {
          chooser.take(drag.getDragboard().getFiles().stream().map(File::toPath).toList());
          drag.setDropCompleted(true);
          drag.consume();
        });
    shell
        .sheet("Validate " + model.title(), Controls.grow(content))
        .width(960)
        .readyWhen(Bindings.isNotEmpty(drafts))
        .submit(
            "Screen the samples",
            () -> {
              Supplier<ValidationPlan> plan = plan();
              return _ -> plan.get();
            },
            this::run)
        .show();
  }

  private TableView<Draft> table() {
    TableView<Draft> table =
        Tables.table("Samples", "Drop files here, or add stored cases.", drafts);
    Tables.text(table, "Sample", 380, draft -> CaseChooser.name(draft.tube())).setSortable(false);
    Tables.text(table, "Collected", 220, draft -> CaseWords.sample(draft.tube()))
        .setSortable(false);
    Tables.nodes(
        table,
        "Expected",
        160,
        draft -> {
          TextField field = new TextField();
          field.textProperty().bindBidirectional(draft.expected());
          field.setPromptText("Type the level");
          field.getStyleClass().add("in-cell");
          field.setAccessibleText("Expected in " + draft.tube().acquisition().fileName());
          return field;
        });
    Tables.nodes(
        table,
        "",
        50,
        draft -> Controls.iconButton("Take out", Feather.X, () -> drafts.remove(draft)));
    table.setPrefHeight(280);
    return table;
  }

  private void add(CaseRecord tube, String expected) {
    drafts.removeIf(draft -> draft.tube().id() == tube.id() && !expected.isEmpty());
    if (drafts.stream().noneMatch(draft -> draft.tube().id() == tube.id())) {
      drafts.add(new Draft(tube, new SimpleStringProperty(expected)));
    }
  }

  private void series() {
    List<Draft> empty = drafts.stream().filter(draft -> draft.expected().get().isBlank()).toList();
    IntStream.range(0, Math.min(9, empty.size()))
        .forEach(i -> empty.get(i).expected().set("1:1" + "0".repeat(i)));
  }

  private void readSheet() {
    Session session = workspace.session();
    shell
        .picker()
        .file(
            "Choose the validation sheet",
            FilePicker.Filter.of("Sheets", "*.csv", "*.tsv", "*.txt", "*.xlsx"))
        .ifPresent(
            file ->
                shell
                    .tasks()
                    .run(
                        "Reading " + file.getFileName(),
                        progress -> {
                          ValidationSheet sheet =
                              ValidationSheet.read(file, Optional.empty(), true);
                          return Map.entry(
                              sheet,
                              new Validations(workspace.lab()).linesOf(session, sheet, progress));
                        },
                        read -> {
                          read.getValue().forEach(line -> add(line.tube(), line.expected()));
                          ValidationSheet.Entry first = read.getKey().entries().getFirst();
                          first.labels().ifPresent(labels::setText);
                          positive = first.positive();
                        }));
  }

  /** Reads the fields now. The plan checks itself when it is asked for. */
  private Supplier<ValidationPlan> plan() {
    List<ValidationPlan.Line> lines =
        drafts.stream()
            .map(draft -> new ValidationPlan.Line(draft.tube(), draft.expected().get()))
            .toList();
    String first = undiluted.getText();
    String column = labels.getText().strip();
    Optional<CellTruth> cells =
        gates
            .truth()
            .or(
                () ->
                    Optional.of(CellTruth.labels(column, positive)).filter(_ -> !column.isEmpty()));
    return () -> new ValidationPlan(lines, first, cells);
  }

  private void run(ValidationPlan plan) {
    shell
        .tasks()
        .run(
            "Validating " + model.title(),
            progress -> new Validations(workspace.lab()).run(model, plan, progress),
            done -> new ValidationView(workspace, model, done).offer(this::show))
        .harmless()
        .onFailure(
            failure -> {
              show();
              shell.notices().failed("Validating " + model.title(), failure);
            });
  }
}
