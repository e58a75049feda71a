package org.residua.app.workflow.bench;

import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Drawing;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scatter;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screener;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** What the Case screen draws, at the size that it has on a 1920 by 1080 monitor. */
final class PlotRows {
  private static final int PLOTS = 12;
  private static final double WIDTH = 372;
  private static final double HEIGHT = 296;
  private static final int CORNERS = 200;
  private static final Duration WARM_UP = Duration.ofSeconds(1);

  private PlotRows() {}

  static void run(Bench bench) {
    for (int size : bench.sizes()) {
      Analysis analysis = analysis(size);
      List<Scatter> grid = CasePlots.of(analysis).grid(PLOTS);
      // Forward against side scatter holds every event.
      Scatter scatter = grid.get(2);
      time(bench, "plot", size, () -> draw(scatter));
      time(
          bench,
          "grid",
          size,
          () -> CasePlots.of(analysis).grid(PLOTS).parallelStream().forEach(PlotRows::draw));
      List<Drawing> drawn = grid.stream().map(PlotRows::draw).toList();
      time(
          bench,
          "lasso",
          size,
          () -> {
            BitSet selected = scatter.select(lasso());
            drawn.parallelStream().forEach(plot -> plot.lit(selected));
          });
    }
  }

  static Analysis analysis(int events) {
    Tube tube =
        Tube.of(Cocktail.ERIC_CD22_CD3)
            .withEvents(events)
            .withClone(PlantedClone.of(99).withFraction(2e-4));
    Sample sample = Preparation.prepare(tube.simulate(99).table());
    return Analysis.of(Screener.withoutModel(sample, Progress.NONE), Limits.DEFAULT);
  }

  /** A circle that takes in about a third of the events. */
  private static Outline lasso() {
    double[] x = new double[CORNERS];
    double[] y = new double[CORNERS];
    Arrays.setAll(x, i -> 0.6 + 0.35 * Math.cos(2 * Math.PI * i / CORNERS));
    Arrays.setAll(y, i -> 0.4 + 0.35 * Math.sin(2 * Math.PI * i / CORNERS));
    return new Outline(x, y);
  }

  static Drawing draw(Plot plot) {
    return new Drawing.Order(plot, WIDTH, HEIGHT, 1, Palette.LIGHT).draw();
  }

  private static void time(Bench bench, String work, int events, Runnable task) {
    bench.report(Bench.row(work).put("events", events), Bench.millis(WARM_UP, 9, task));
  }
}
