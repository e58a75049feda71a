package org.residua.app.ui.worklist;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.ui.lab.AssayOffer;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;

/** The lab's cases, the flagged and near-threshold ones first. */
public final class WorklistScreen implements Screen {
  private final Workspace workspace;
  private final WorklistModel model;
  private final TableView<CaseRecord> table;
  private final TextField search = Controls.search("Patient, accession or file");
  private final Node view;

  /** Until the user picks a row, the selection is on the most urgent case. */
  private boolean chosen;

  public WorklistScreen(Workspace workspace) {
    this.workspace = workspace;
    model = new WorklistModel(workspace, this::keepingSelection);
    table = CaseTable.of(model);
    Tables.onOpen(table, this::open);
    search.textProperty().bindBidirectional(model.search);
    search.setOnAction(_ -> table.requestFocus());
    search.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            search.clear();
            table.requestFocus();
          }
        });
    table.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> chosen = true);
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key ->
            chosen |=
                key.getCode().isNavigationKey()
                    || (key.isShortcutDown() && key.getCode() == KeyCode.A));
    model.emptyLab.subscribe(() -> Platform.runLater(table::requestFocus));
    Label count = Controls.label("", "muted");
    count
        .textProperty()
        .bind(Bindings.size(model.rows).map(rows -> Words.count(rows.longValue(), "case")));
    HBox filters =
        Controls.row(
            search,
            Choices.segments(
                model.filter, List.of(WorklistModel.Filter.values()), WorklistModel.Filter::title),
            Controls.spacer(),
            Controls.when(
                Bindings.createBooleanBinding(
                    this::stalled, model.rows, workspace.shell().tasks().listed()),
                Controls.button(
                    "Screen the queued cases", Feather.PLAY, workspace.intake()::screenWaiting)),
            batchButtons(),
            count,
            Controls.when(model.more, Controls.button("Show more", model::showMore)));
    Node list =
        Controls.when(model.emptyLab.not(), Controls.card("", filters, Controls.grow(table)));
    Node welcome =
        Controls.when(model.emptyLab, new Welcome(workspace, workspace.intake()::chooseFiles));
    view =
        Pages.page(
            "Worklist",
            "Drop files or folders anywhere. Flagged and near-threshold cases come first.",
            new VBox(
                new RefusedFiles(workspace.shell(), workspace.intake()),
                new AssayOffer(workspace),
                Controls.grow(list),
                Controls.grow(welcome)),
            Controls.button("Patients…", Feather.USERS, this::lookUp),
            Controls.button("Import folder…", Feather.FOLDER, workspace.intake()::chooseFolder),
            Controls.primary("Open files…", Feather.FILE_PLUS, workspace.intake()::chooseFiles));
    workspace.whileShowing(view, model::load);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {
    model.load();
    table.requestFocus();
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(
        Shortcut.of("Shortcut+F", "Search", search::requestFocus),
        Shortcut.of("Shortcut+Shift+F", "Look up a patient", this::lookUp));
  }

  private void lookUp() {
    new PatientSheet(workspace, search.getText()).show();
  }

  /** They show once several rows are selected. */
  private Node batchButtons() {
    ObservableList<CaseRecord> selected = table.getSelectionModel().getSelectedItems();
    Button submit =
        Controls.button(
            "Submit selected",
            Feather.SEND,
            () -> new BulkStep(workspace, List.copyOf(selected)).submit());
    submit
        .disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> selected.stream().noneMatch(BulkStep::submittable), selected));
    Button export =
        Controls.button(
            "Export selected…",
            Feather.DOWNLOAD,
            () -> new BulkStep(workspace, List.copyOf(selected)).export());
    return Controls.when(Bindings.size(selected).greaterThan(1), Controls.row(submit, export));
  }

  /** Cases wait, and nothing is screening them, as after Cancel. */
  private boolean stalled() {
    return workspace.shell().tasks().listed().isEmpty()
        && model.rows.stream()
            .anyMatch(row -> row.state() == CaseState.IMPORTED && row.problem().isEmpty());
  }

  private void open(CaseRecord row) {
    workspace.desk().open(row);
    workspace.routes().review();
  }

  /**
   * Rows move as results arrive; the selection stays with its case, so Enter opens what was meant.
   */
  private void keepingSelection(Runnable replaceRows) {
    var selection = table.getSelectionModel();
    List<Long> before =
        chosen ? selection.getSelectedItems().stream().map(CaseRecord::id).toList() : List.of();
    replaceRows.run();
    int[] rows =
        IntStream.range(0, model.rows.size())
            .filter(row -> before.contains(model.rows.get(row).id()))
            .toArray();
    selection.clearAndSelect(rows.length == 0 ? 0 : rows[0]);
    if (rows.length > 1) {
      selection.selectIndices(rows[0], rows);
    }
  }
}
