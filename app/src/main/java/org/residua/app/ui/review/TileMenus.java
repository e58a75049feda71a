package org.residua.app.ui.review;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.layout.TileAxis;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Analysis;
import org.residua.engine.tree.Population;

/** The menus that change one plot of the layout. */
record TileMenus(CaseModel model, int place) {
  private static final List<String> SIZES = List.of("Small", "Large", "Largest");

  /** In the order that {@link PlotView#offer} wants. */
  List<MenuItem> items() {
    int count = model.layout.plots.get().tiles().size();
    if (place >= count) {
      return List.of();
    }
    Tile tile = model.layout.plots.get().tiles().get(place);
    Analysis analysis = model.open.analysis();
    TileAxis x = tile.axes().getFirst();
    Menu across = new Menu("X axis");
    Menu up = new Menu("Y axis");
    for (PanelChannel channel : model.open.channels().panel().channels()) {
      String title = model.open.channels().title(channel.index());
      TileAxis axis = TileAxis.usual(LayoutPlots.nameOf(analysis.readout(), channel.index()));
      across
          .getItems()
          .add(
              choice(
                  title,
                  tile.on(Stream.concat(Stream.of(axis), tile.axes().stream().skip(1)).toList()),
                  axis.channel().equals(x.channel())));
      up.getItems()
          .add(
              choice(
                  title,
                  tile.on(List.of(x, axis)),
                  tile.axes().size() == 2
                      && axis.channel().equals(tile.axes().getLast().channel())));
    }
    up.getItems().add(choice("Histogram", tile.on(List.of(x)), tile.axes().size() == 1));
    for (int i = 0; i < tile.axes().size(); i++) {
      int axis = i;
      (axis == 0 ? across : up)
          .getItems()
          .addAll(
              new SeparatorMenuItem(),
              Controls.item(
                  "Scale and range…", () -> AxisSheet.show(model, tile, axis, this::set)));
    }
    Menu events = new Menu("Events");
    for (Population each : analysis.tree().populations()) {
      events
          .getItems()
          .add(
              choice(
                  "  ".repeat(analysis.tree().depth(each)) + each.name(),
                  tile.showing(each.id()),
                  each.id().equals(tile.population())));
    }
    Menu size = new Menu("Size");
    IntStream.rangeClosed(1, Tile.LARGEST)
        .forEach(
            cells ->
                size.getItems()
                    .add(choice(SIZES.get(cells - 1), tile.sized(cells), cells == tile.size())));
    return List.of(
        across,
        up,
        events,
        size,
        new SeparatorMenuItem(),
        step("Add a plot after this", true, layout -> layout.adding(place + 1, tile.sized(1))),
        step("Move earlier", place > 0, layout -> layout.moving(place, place - 1)),
        step("Move later", place < count - 1, layout -> layout.moving(place, place + 1)),
        step("Remove this plot", count > 1, layout -> layout.without(place)),
        Controls.item("Restore the assay's plots", model.layout::restore));
  }

  private void set(Tile tile) {
    model.layout.change(layout -> layout.with(place, tile));
  }

  private MenuItem step(String title, boolean possible, UnaryOperator<Layout> change) {
    return CaseActions.item(title, possible, () -> model.layout.change(change));
  }

  private MenuItem choice(String title, Tile tile, boolean present) {
    RadioMenuItem item = new RadioMenuItem(title);
    item.setMnemonicParsing(false);
    item.setSelected(present);
    item.setOnAction(_ -> set(tile));
    return item;
  }
}
