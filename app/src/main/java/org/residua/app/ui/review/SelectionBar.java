package org.residua.app.ui.review;

import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.Swatches;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.ResultWording;

/** Under the plots: their legend or, once events are selected, what can be done with those. */
final class SelectionBar extends StackPane {
  private final CaseModel model;
  private final HBox legend = new HBox(14);
  private final HBox actions = Controls.row();
  private final Label count = Controls.label("", "strong");
  private final Map<Correction, Button> buttons = new EnumMap<>(Correction.class);

  SelectionBar(CaseModel model) {
    this.model = model;
    legend.setAlignment(Pos.CENTER_LEFT);
    actions.getChildren().addAll(count, Controls.spacer());
    for (Correction correction : Correction.values()) {
      Button button = Controls.button(correction.title, () -> model.correct(correction));
      button.setTooltip(new Tooltip(correction.meaning + " (" + correction.key + ")"));
      buttons.put(correction, button);
      actions.getChildren().add(button);
    }
    actions
        .getChildren()
        .add(Controls.iconButton("Clear the selection (Esc)", Feather.X, model.selection::clear));
    getStyleClass().add("selection-bar");
    getChildren().addAll(legend, actions);
    model.followPlots(this::describe, model.shell().palette(), model.open.recordProperty());
    model.follow(
        this::offer,
        model.selection.rows(),
        model.selection.drawn(),
        model.open.analysisProperty());
  }

  private void describe(CasePlots plots) {
    legend
        .getChildren()
        .setAll(Swatches.of(plots.layers().legend(model.narrowed(Scope.ALL)), model.shell()));
    String hint =
        model.open.editable()
            ? "Draw to select; hold Shift to narrow on another plot"
            : "Read-only";
    legend.getChildren().addAll(Controls.spacer(), Controls.label(hint, "caption"));
  }

  private void offer() {
    int selected = model.selection.rows().get().cardinality();
    legend.setVisible(selected == 0);
    actions.setVisible(selected > 0);
    int cll = model.selected(model.open.analysis().cll()).cardinality();
    count.setText(
        Words.count(selected, "event") + " selected, " + ResultWording.count(cll) + " CLL");
    buttons.forEach(
        (correction, button) ->
            button.setDisable(!model.open.editable() || correction.events(model).isEmpty()));
  }
}
