package org.residua.app.ui.review;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Legend;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.Swatches;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.ResultWording;

/** Under the plots: their legend or, once events are selected, what can be done with those. */
final class SelectionBar extends StackPane {
  /** The population panel names the colours of further gates. */
  private static final int MOST_KEYS = 7;

  private final CaseModel model;
  private final HBox legend = new HBox(14);
  private final HBox actions = Controls.row();
  private final Label count = Tables.tipped("", "strong");
  private final Button keep;
  private final Map<Correction, Button> buttons = new EnumMap<>(Correction.class);

  SelectionBar(CaseModel model) {
    this.model = model;
    legend.setAlignment(Pos.CENTER_LEFT);
    keep = Controls.button("Make gate…", model::keepOutline);
    keep.setTooltip(new Tooltip("Keep this outline as a named gate (M)"));
    actions.setSpacing(4);
    actions.getChildren().addAll(count, Controls.spacer(), keep);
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
    setMinWidth(0);
    getChildren().addAll(legend, actions);
    model.followPlots(
        this::describe,
        model.shell().palette(),
        model.open.recordProperty(),
        model.workspace.sessionProperty(),
        model.viewing.pane,
        model.viewing.tool);
    model.follow(
        this::offer,
        model.selection.rows(),
        model.selection.drawn(),
        model.selection.drawing(),
        model.open.recordProperty(),
        model.open.analysisProperty());
  }

  private void describe(CasePlots plots) {
    Legend keys =
        switch (model.viewing.pane.get()) {
          case PLOTS, PAIR -> plots.layers().legend(model.narrowed(Scope.ALL));
          case LATENT, COMPENSATION -> plots.layers().legend(model.narrowed(Scope.LEUKOCYTES));
          case CONTRAST -> plots.layers().legend(Scope.B_CELLS);
          case HISTOGRAMS -> plots.histogramLegend();
          case ACCURACY -> new Legend(List.of());
        };
    legend
        .getChildren()
        .setAll(
            Swatches.of(new Legend(keys.keys().stream().limit(MOST_KEYS).toList()), model.shell()));
    legend.getChildren().addAll(Controls.spacer(), Tables.tipped(hint(), "caption"));
  }

  private String hint() {
    if (!model.open.editable()) {
      return "Read-only";
    }
    if (model.viewing.pane.get() == Viewing.Pane.HISTOGRAMS) {
      return "Each curve is scaled to its own peak";
    }
    if (model.viewing.pane.get() == Viewing.Pane.ACCURACY) {
      return "";
    }
    return switch (model.viewing.tool.get()) {
      case LASSO, RECTANGLE, ELLIPSE -> "Draw to select or gate; Shift narrows";
      case QUADRANT -> "Click where the lines are to cross";
      case POLYGON -> "Click each corner, and the first again to close";
      case GATE -> "Drag a gate, or one of its corners";
      case ZOOM -> "Drag over the part to enlarge";
    };
  }

  private void offer() {
    int selected = model.selection.rows().get().cardinality();
    // An outline round no event is still a gate: the CLL gate of a clear tube.
    actions.setVisible(selected > 0 || model.keepable().isPresent());
    legend.setVisible(!actions.isVisible());
    keep.setDisable(model.keepable().isEmpty());
    int cll = model.selected(model.open.analysis().cll()).cardinality();
    count.setText(
        Words.count(selected, "event") + " selected, " + ResultWording.count(cll) + " CLL");
    buttons.forEach(
        (correction, button) ->
            button.setDisable(!model.open.editable() || correction.events(model).isEmpty()));
  }
}
