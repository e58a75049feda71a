package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PairMenus;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Analysis;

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
          if (model.gating.get()) {
            return;
          }
          List<Pair> wanted = pairs.get().stream().map(model::narrowed).toList();
          Analysis analysis = model.open.analysis();
          maker.submit(
              _ ->
                  wanted.parallelStream()
                      .map(pair -> gated(plots.scatter(pair), pair, analysis))
                      .toList(),
              made -> show(wanted, made));
        },
        pairs,
        model.gating,
        model.open.recordProperty(),
        model.workspace.sessionProperty());
  }

  private Scatter gated(Scatter plot, Pair pair, Analysis analysis) {
    return model.gates.on(pair, analysis).map(plot::withGate).orElse(plot);
  }

  private void show(List<Pair> shown, List<Scatter> plots) {
    grid.show(plots);
    List<PlotView> views = grid.views();
    for (int i = 0; i < views.size(); i++) {
      int place = i;
      views.get(i).offer(() -> menus(place));
      views
          .get(i)
          .onGateMoved(model.open.editable() ? to -> model.moveGate(shown.get(place), to) : null);
    }
  }

  private List<MenuItem> menus(int place) {
    List<MenuItem> items =
        new ArrayList<>(
            PairMenus.of(model.open.channels(), pairs.get().get(place), pair -> set(place, pair)));
    Runnable restore =
        () -> {
          model.shell().memory().put(memoryKey, "");
          model.selection.drawn().set(Optional.empty());
          pairs.set(remembered());
        };
    items.add(Controls.item("Restore the standard grid", restore));
    return items;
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
