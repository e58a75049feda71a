package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;

/** The standard grid. A click on an axis changes its channel, and the panel keeps that layout. */
final class StandardPlots extends StackPane {
  private static final int PLOTS = 12;

  private final CaseModel model;
  private final Panel panel;
  private final PlotGrid grid;
  private final String memoryKey;
  private final ObjectProperty<List<Pair>> pairs;

  StandardPlots(CaseModel model) {
    this.model = model;
    panel = model.open.channels().panel();
    grid = new PlotGrid(model.shell(), model.selection);
    memoryKey =
        "layout."
            + Integer.toHexString(
                panel.channels().stream().map(PanelChannel::use).toList().hashCode());
    pairs = new SimpleObjectProperty<>(remembered());
    Latest maker = model.shell().tasks().latest("Preparing the plots");
    getChildren().add(grid);
    model.followPlots(
        plots -> {
          List<Pair> wanted = pairs.get().stream().map(model::narrowed).toList();
          maker.submit(_ -> wanted.parallelStream().map(plots::scatter).toList(), this::show);
        },
        pairs);
  }

  private void show(List<Scatter> plots) {
    grid.show(plots);
    List<PlotView> views = grid.views();
    for (int i = 0; i < views.size(); i++) {
      int place = i;
      views.get(i).offer(() -> menus(place));
    }
  }

  /** The first two menus are those that a click on the x and the y axis opens. */
  private List<MenuItem> menus(int place) {
    Pair now = pairs.get().get(place);
    Menu across = new Menu("X axis");
    Menu up = new Menu("Y axis");
    for (PanelChannel channel : panel.channels()) {
      String title = model.open.channels().title(channel.index());
      across
          .getItems()
          .add(
              Controls.item(
                  title, () -> set(place, new Pair(channel.index(), now.y(), now.scope()))));
      up.getItems()
          .add(
              Controls.item(
                  title, () -> set(place, new Pair(now.x(), channel.index(), now.scope()))));
    }
    Menu events = new Menu("Events");
    for (Scope scope : Scope.values()) {
      events
          .getItems()
          .add(Controls.item(scope.title(), () -> set(place, new Pair(now.x(), now.y(), scope))));
    }
    Runnable restore =
        () -> {
          model.shell().memory().put(memoryKey, "");
          pairs.set(remembered());
        };
    return List.of(across, up, events, Controls.item("Restore the standard grid", restore));
  }

  private void set(int place, Pair pair) {
    List<Pair> changed = new ArrayList<>(pairs.get());
    changed.set(place, pair);
    model.selection.drawn().set(Optional.empty());
    pairs.set(changed);
    model
        .shell()
        .memory()
        .put(
            memoryKey,
            changed.stream()
                .map(p -> p.x() + " " + p.y() + " " + p.scope())
                .collect(Collectors.joining(",")));
  }

  private List<Pair> remembered() {
    List<Pair> kept =
        Stream.of(model.shell().memory().get(memoryKey, "").split(",", -1))
            .filter(text -> text.matches("\\d{1,4} \\d{1,4} (ALL|LEUKOCYTES|B_CELLS)"))
            .map(text -> text.split(" ", -1))
            .map(
                part ->
                    new Pair(
                        Integer.parseInt(part[0]),
                        Integer.parseInt(part[1]),
                        Scope.valueOf(part[2])))
            .filter(pair -> Math.max(pair.x(), pair.y()) < panel.channels().size())
            .toList();
    return kept.isEmpty() ? Pair.standard(panel, PLOTS) : kept;
  }
}
