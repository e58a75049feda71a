package org.residua.app.workflow.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.GateColour;
import org.residua.app.plot.Layers;
import org.residua.app.plot.LayoutPlots;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Shape;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.TreeStatistics;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;

/** One step of dragging the top gate of 30: the tree, 12 plots and every statistic made anew. */
final class DragRows {
  private static final int GATES = 30;
  private static final int PLOTS = 12;
  private static final List<String> MARKERS =
      List.of("CD19", "CD5", "CD20", "CD43", "CD81", "CD79b", "CD22", "CD3");

  /** About what a hand moves between two frames, as a share of the axis. */
  private static final double STEP = 0.01;

  private DragRows() {}

  static void run(Bench bench) {
    for (int size : bench.sizes()) {
      Analysis automatic = PlotRows.analysis(size);
      LayoutPlots first = LayoutPlots.of(automatic);
      List<Tile> tiles = new ArrayList<>(List.of(Tile.of(Population.ALL, "FSC-A", "SSC-A")));
      Gating gating = strategy(first, tiles);
      Layout layout = new Layout(tiles.stream().distinct().limit(PLOTS).toList());
      Gate top = gating.strategy().gates().getFirst();
      TreeStatistics statistics = new TreeStatistics(automatic.screening().sample());
      int[] frame = {0};
      Runnable drag =
          () -> {
            // To and fro, and never to a place that the tube has an answer for.
            double by = STEP * (Math.abs(frame[0] % 10 - 5) - 2.5) + 1e-7 * frame[0]++;
            Gate moved = top.shaped(((Polygon) top.shape()).moved(_ -> by));
            Analysis now = automatic.with(new Edit.SetGates(gating.with(moved), ""));
            LayoutPlots shown =
                new LayoutPlots(
                    now,
                    new CasePlots(first.plots().channels(), Layers.of(now, false)),
                    first.preGates());
            CompletableFuture<?> table =
                CompletableFuture.supplyAsync(() -> statistics.of(now, OptionalDouble.empty()));
            shown.all(layout).parallelStream().forEach(PlotRows::draw);
            table.join();
          };
      drag.run();
      bench.report(
          Bench.row("drag")
              .put("events", size)
              .put("gates", gating.strategy().gates().size())
              .put("plots", layout.tiles().size()),
          Bench.millis(Duration.ofSeconds(3), 21, drag));
    }
  }

  /** A gate on all the cells' scatter, with three gates of as many shapes under each of ten. */
  private static Gating strategy(LayoutPlots plots, List<Tile> tiles) {
    List<Dimension> scatter = plots.dimensions(tiles.getFirst());
    Gating gating =
        Gating.NONE.with(
            new Gate(
                "0",
                "Cells",
                Population.ALL,
                Polygon.of(
                    scatter.getFirst(),
                    scatter.getLast(),
                    new double[] {0.25, 0.6, 1.1, 1.1, 0.4, 0.25},
                    new double[] {0.03, 0.03, 0.3, 1.1, 1.1, 0.3})));
    for (int i = 1; i < GATES; i++) {
      String parent = String.valueOf((i - 1) / 3);
      Tile tile =
          Tile.of(
              parent,
              MARKERS.get((i - 1) / 2 % MARKERS.size()),
              MARKERS.get(((i - 1) / 2 + 1) % MARKERS.size()));
      tiles.add(tile);
      Dimension x = plots.dimensions(tile).getFirst();
      Dimension y = plots.dimensions(tile).getLast();
      Shape shape =
          switch (i % 3) {
            case 0 ->
                Rectangle.of(Rectangle.Side.drawn(x, 0, 0.5), Rectangle.Side.drawn(y, 0.1, 1));
            case 1 ->
                Polygon.of(
                    x,
                    y,
                    new double[] {0.1, 0.9, 0.95, 0.5, 0.1},
                    new double[] {0.1, 0.15, 0.9, 0.95, 0.7});
            default -> Ellipsoid.of(x, y, new Ellipsoid.Ellipse(0.4, 0.5, 0.45, 0.3, 1));
          };
      gating = gating.with(new Gate(String.valueOf(i), "Gate " + i, parent, shape));
    }
    return GateColour.PURPLE.on(GateColour.WINE.on(gating, "14"), "20");
  }
}
