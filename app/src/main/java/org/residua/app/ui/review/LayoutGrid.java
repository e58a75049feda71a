package org.residua.app.ui.review;

import java.util.List;
import javafx.scene.control.ScrollPane;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.plot.Plot;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.engine.layout.Tile;

/** The case's plots, as its layout has them. */
final class LayoutGrid extends ScrollPane {
  private final CaseModel model;
  private final PlotGrid grid;

  LayoutGrid(CaseModel model) {
    this.model = model;
    grid = new PlotGrid(model.shell(), model.selection);
    setContent(grid);
    setFitToWidth(true);
    setFitToHeight(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(false);
    Latest maker = model.shell().tasks().latest("Preparing the plots");
    model.followShown(
        shown -> {
          List<Tile> tiles =
              model.layout.plots.get().tiles().stream().map(model::narrowed).toList();
          maker.submit(
              _ -> tiles.parallelStream().map(shown::plot).toList(),
              made -> show(shown, tiles, made));
        },
        model.layout.plots,
        model.open.recordProperty(),
        model.workspace.sessionProperty());
  }

  private void show(LayoutPlots shown, List<Tile> tiles, List<Plot> plots) {
    grid.arrange(
        tiles.stream().map(Tile::size).toList(),
        (from, to) -> model.layout.change(layout -> layout.moving(from, to)));
    grid.show(plots);
    List<PlotView> views = grid.views();
    for (int i = 0; i < views.size(); i++) {
      views.get(i).offer(new TileMenus(model, i)::items);
      views.get(i).editGates(TileGates.of(model, shown, tiles.get(i)));
    }
  }
}
