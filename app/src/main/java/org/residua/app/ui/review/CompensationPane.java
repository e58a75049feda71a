package org.residua.app.ui.review;

import java.util.List;
import java.util.Map;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Waiting;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Leak;
import org.residua.engine.prepare.Leaks;
import org.residua.engine.prepare.Sample;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;
import org.residua.fcs.ValueScale;

/** Edits the spillover matrix, with live plots and what the tube's own cells say of it. */
final class CompensationPane extends StackPane {
  private final CaseModel model;

  CompensationPane(CaseModel model) {
    this.model = model;
    getStyleClass().add("plot-grid");
    start();
  }

  private void start() {
    OpenCase stored = model.open.stored();
    Sample sample = stored.analysis().screening().sample();
    Job job =
        model.run(
            "Reading the uncompensated events",
            _ ->
                Map.entry(
                    model.workspace.lab().cases().events(stored.record(), stored.recipe()),
                    Leaks.of(sample)),
            read -> show(read.getKey(), read.getValue()));
    getChildren().setAll(List.of(Waiting.on(job, this::start)));
  }

  private void show(EventTable raw, List<Leak> leaks) {
    Panel panel = model.open.channels().panel();
    boolean linear =
        raw.scale().kind() == ValueScale.Kind.LINEAR
            && raw.spilloverStatus() != SpilloverStatus.ALREADY_APPLIED;
    if (!linear || panel.fluorescence().size() < 2) {
      String why =
          linear
              ? "This file has fewer than two fluorescence channels."
              : "This file's values are compensated already. Correct the matrix where they were"
                  + " made, and export them again.";
      getChildren()
          .setAll(List.of(Pages.empty(Feather.GRID, "Compensation cannot be edited", why)));
    } else {
      getChildren()
          .setAll(
              List.of(
                  new MatrixEditor(
                      model,
                      new MatrixDraft(
                          raw,
                          raw.spillover()
                              .filter(own -> own.channels().size() > 1)
                              .orElseGet(() -> none(panel))),
                      leaks)));
    }
  }

  private static Spillover none(Panel panel) {
    int size = panel.fluorescence().size();
    double[][] matrix = new double[size][size];
    for (int i = 0; i < size; i++) {
      matrix[i][i] = 1;
    }
    return new Spillover(panel.fluorescence(), matrix);
  }
}
