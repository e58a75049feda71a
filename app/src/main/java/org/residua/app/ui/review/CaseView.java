package org.residua.app.ui.review;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Colouring;
import org.residua.app.ui.lab.Banner;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;

/**
 * Banner, tools, the chosen view and the result, for one case. Views are made as they are visited.
 */
final class CaseView extends BorderPane {
  private final CaseModel model;
  private final CaseActions actions;
  private final Map<Viewing.Pane, Node> panes = new EnumMap<>(Viewing.Pane.class);

  CaseView(CaseModel model) {
    this.model = model;
    actions = new CaseActions(model);
    CaseInHand open = model.open;
    StackPane banner = new StackPane();
    StackPane stage = new StackPane();
    stage.setMinSize(0, 0);
    model.follow(
        () -> banner.getChildren().setAll(new Banner(model.workspace, open)),
        open.recordProperty(),
        model.workspace.sessionProperty());
    model.follow(
        () ->
            stage.getChildren().setAll(panes.computeIfAbsent(model.viewing.pane.get(), this::make)),
        model.viewing.pane);
    setTop(new VBox(banner, tools()));
    SplitPane split =
        new SplitPane(new BorderPane(stage, null, null, new SelectionBar(model), null));
    split.setOrientation(Orientation.VERTICAL);
    StatisticsPane statistics = new StatisticsPane(model);
    model.follow(
        () -> {
          split.getItems().remove(statistics);
          if (model.viewing.statistics.get()) {
            split.getItems().add(statistics);
            split.setDividerPositions(0.6);
          }
        },
        model.viewing.statistics);
    setCenter(split);
    setRight(new ResultPanel(model, actions));
    setMinSize(0, 0);
  }

  List<Shortcut> shortcuts() {
    return actions.shortcuts();
  }

  private Node make(Viewing.Pane pane) {
    return switch (pane) {
      case PLOTS -> new LayoutGrid(model);
      case PAIR -> new AnyPair(model);
      case HISTOGRAMS -> histograms();
      case LATENT -> new LatentPane(model);
      case CONTRAST -> new ContrastPane(model);
      case COMPENSATION -> new CompensationPane(model);
      case ACCURACY -> new AccuracyPane(model);
    };
  }

  private Node histograms() {
    PlotGrid grid = new PlotGrid(model.shell(), null);
    Latest maker = model.shell().tasks().latest("Preparing the histograms");
    model.followPlots(plots -> maker.submit(_ -> plots.histograms(), grid::show));
    return grid;
  }

  /** The controls follow copies of the lasting choices, so that they go when the case goes. */
  private Node tools() {
    Viewing viewing = model.viewing;
    CaseInHand open = model.open;
    Button undo = Controls.iconButton("Undo", Feather.CORNER_UP_LEFT, open::undo);
    Button redo = Controls.iconButton("Redo", Feather.CORNER_UP_RIGHT, open::redo);
    model.follow(
        () -> {
          undo.setDisable(!open.canUndo());
          redo.setDisable(!open.canRedo());
        },
        open.analysisProperty(),
        open.recordProperty(),
        model.workspace.sessionProperty());
    return Controls.styled(
        Controls.row(
            Choices.segments(
                copy(viewing.pane), List.of(Viewing.Pane.values()), Viewing.Pane::title),
            Choices.toggle("Statistics", copy(viewing.statistics)),
            Controls.spacer(),
            Controls.named(
                Choices.menu(
                    copy(viewing.colouring), List.of(Colouring.values()), Colouring::title),
                "Colours"),
            Choices.toggle("B cells only", copy(viewing.bCellsOnly)),
            Choices.toggle("Near misses", copy(viewing.nearMisses)),
            model.selection.toolbar(),
            new HBox(undo, redo)),
        "tool-strip");
  }

  private <T> Property<T> copy(Property<T> lasting) {
    Property<T> copy = new SimpleObjectProperty<>();
    model.follow(() -> copy.setValue(lasting.getValue()), lasting);
    copy.subscribe((_, now) -> lasting.setValue(now));
    return copy;
  }
}
