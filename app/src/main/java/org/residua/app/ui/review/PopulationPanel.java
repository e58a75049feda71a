package org.residua.app.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Layers;
import org.residua.app.ui.plotview.Swatches;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.EditWording;
import org.residua.engine.result.ResultWording;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** The tree of populations beside the plots, with colours, counts and shares of the parent. */
final class PopulationPanel extends VBox {
  private static final double INDENT = 8;
  private static final double ROW = 21;
  private static final double LEAST = 150;

  /** One line as it is shown, so that only those that change are drawn anew. */
  private record Entry(
      String id,
      String name,
      int depth,
      Optional<Color> colour,
      String count,
      String share,
      String tip,
      boolean counted) {}

  private final CaseModel model;
  private final PopulationMenus menus;
  private final ListView<Entry> list = new ListView<>();

  PopulationPanel(CaseModel model) {
    this.model = model;
    menus = new PopulationMenus(model);
    MenuButton more = Controls.styled(new MenuButton("Gates"), "compact");
    more.setAccessibleText("Gates and templates");
    model.follow(
        () -> more.getItems().setAll(menus.general()),
        model.open.analysisProperty(),
        model.open.recordProperty(),
        model.workspace.sessionProperty(),
        model.layout.template);
    Button room =
        Controls.iconButton(
            "More or less room for the populations",
            Feather.CHEVRONS_UP,
            () ->
                setMinHeight(
                    getMinHeight() == LEAST
                        ? 0.62 * getParent().getLayoutBounds().getHeight()
                        : LEAST));
    room.rotateProperty()
        .bind(minHeightProperty().map(height -> height.doubleValue() == LEAST ? 0 : 180));
    setMinHeight(LEAST);
    list.setAccessibleText("Populations");
    list.setFixedCellSize(ROW);
    list.setPrefHeight(120);
    list.heightProperty().subscribe((_, _) -> reveal());
    list.setCellFactory(_ -> new EntryCell());
    list.setOnKeyPressed(
        key -> {
          Entry chosen = list.getSelectionModel().getSelectedItem();
          if (chosen != null && key.getCode() == KeyCode.DELETE) {
            menus.delete(chosen.id);
          } else if (chosen != null && key.getCode() == KeyCode.ENTER) {
            menus.backGate(chosen.id);
          }
        });
    getStyleClass().add("populations");
    getChildren()
        .addAll(
            Controls.styled(
                Controls.row(
                    Controls.label("Populations", "strong"),
                    more,
                    room,
                    Controls.spacer(),
                    Controls.label("Events", "caption"),
                    figure(Controls.label("% parent", "caption"), 52)),
                "head"),
            Controls.grow(list));
    model.followShown(shown -> fill(shown.analysis()), model.shell().palette());
  }

  private void fill(Analysis analysis) {
    PopulationTree tree = analysis.tree();
    List<Entry> entries =
        tree.populations().stream()
            .filter(
                each ->
                    each.basis() != Population.Basis.FOUND
                        || !each.events().isEmpty()
                        || tree.populations().stream()
                            .anyMatch(child -> child.parent().equals(each.id())))
            .map(each -> entry(analysis, each))
            .toList();
    List<Entry> shown = list.getItems();
    if (entries.stream().map(Entry::id).toList().equals(shown.stream().map(Entry::id).toList())) {
      IntStream.range(0, entries.size())
          .filter(i -> !entries.get(i).equals(shown.get(i)))
          .forEach(i -> shown.set(i, entries.get(i)));
    } else {
      List<String> had = shown.stream().map(Entry::id).toList();
      list.getItems().setAll(entries);

      entries.stream()
          .filter(each -> !had.isEmpty() && !had.contains(each.id))
          .reduce((_, later) -> later)
          .ifPresent(list.getSelectionModel()::select);
      reveal();
    }
  }

  /** Keeps the chosen population in sight or, before there is one, the clones. */
  private void reveal() {
    int chosen = list.getSelectionModel().getSelectedIndex();
    int place =
        chosen >= 0
            ? chosen
            : list.getItems().stream().map(Entry::id).toList().indexOf(Population.B_CELLS) + 2;
    list.scrollTo(Math.clamp(place + 2 - (long) (list.getHeight() / ROW), 0, place));
  }

  private Entry entry(Analysis analysis, Population population) {
    PopulationTree tree = analysis.tree();
    Optional<Color> colour =
        Layers.colourOf(analysis, population)
            .map(role -> Swatches.colour(role, model.shell().palette().get()));
    boolean idle =
        population.basis() == Population.Basis.STEP
            && population.cells() == tree.events(population.parent()).cardinality();
    String problem =
        tree.problem(population.id())
            .map(why -> "Not applied: " + why)
            .orElse(idle ? analysis.screening().sample().gates().whyNot(population.name()) : "");
    boolean counted =
        population.basis() == Population.Basis.DRAWN && population.role() != PopulationRole.NONE;
    return new Entry(
        population.id(),
        population.name(),
        tree.depth(population),
        colour,
        problem.isEmpty() ? ResultWording.count(population.cells()) : "not applied",
        problem.isEmpty() ? ResultWording.ofParent(analysis, population) : "",
        population.name()
            + (counted ? ": counts as " + EditWording.of(population.role()) : "")
            + (problem.isEmpty() ? "" : ". " + problem),
        counted);
  }

  private static Label figure(Label label, double width) {
    label.setAlignment(Pos.CENTER_RIGHT);
    return Controls.width(label, width);
  }

  /** A double click back-gates, and the right button gives the population's menu. */
  private final class EntryCell extends ListCell<Entry> {
    private final Circle dot = new Circle(4);
    private final Label name = new Label("", dot);
    private final Label count = figure(new Label(), 68);
    private final Label share = figure(new Label(), 54);
    private final HBox line = new HBox(2, name, Controls.spacer(), count, share);
    private final Tooltip tip = new Tooltip();

    EntryCell() {
      // No width of its own, so that a long name is cut short and the list never scrolls sideways.
      setPrefWidth(0);
      line.setAlignment(Pos.CENTER_LEFT);
      name.setMinWidth(0);
      name.setMnemonicParsing(false);
      name.setTooltip(tip);
      setOnMouseClicked(
          click -> {
            if (!isEmpty() && click.getClickCount() == 2) {
              menus.backGate(getItem().id);
            }
          });
      setOnContextMenuRequested(
          at -> {
            if (!isEmpty()) {
              new ContextMenu(menus.of(getItem().id).toArray(MenuItem[]::new))
                  .show(getScene().getWindow(), at.getScreenX(), at.getScreenY());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setGraphic(empty || entry == null ? null : line);
      setAccessibleText(empty || entry == null ? null : "Population " + entry.name);
      if (entry != null) {
        dot.setFill(entry.colour.orElse(Color.TRANSPARENT));
        name.setText(entry.name);
        name.setPadding(new Insets(0, 0, 0, INDENT * Math.min(entry.depth, 11)));
        name.getStyleClass().setAll(entry.counted ? List.of("label", "strong") : List.of("label"));
        tip.setText(entry.tip);
        count.setText(entry.count);
        share.setText(entry.share);
      }
    }
  }
}
