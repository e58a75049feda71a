package org.residua.app.ui.review;

import java.util.List;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Waiting;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;
import org.residua.fcs.SpilloverStatus;
import org.residua.fcs.ValueScale;

/** Edits the spillover matrix, with live plots of one dye against every other detector. */
final class CompensationPane extends StackPane {
  private final CaseModel model;

  CompensationPane(CaseModel model) {
    this.model = model;
    getStyleClass().add("plot-grid");
    start();
  }

  private void start() {
    OpenCase stored = model.open.stored();
    Job job =
        model.run(
            "Reading the uncompensated events",
            _ -> model.workspace.lab().cases().events(stored.record(), stored.recipe()),
            this::show);
    getChildren().setAll(List.of(Waiting.on(job, this::start)));
  }

  private void show(EventTable raw) {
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
              List.of(new MatrixEditor(model, raw, raw.spillover().orElseGet(() -> none(panel)))));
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
