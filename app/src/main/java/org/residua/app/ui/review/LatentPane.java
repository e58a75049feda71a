package org.residua.app.ui.review;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Dots;
import org.residua.app.plot.LatentPlane;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Waiting;
import org.residua.app.ui.widget.Pages;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.screen.Screening;
import org.residua.engine.work.Progress;

/** Each latent layer's first two principal components, on axes that the model fixes. */
final class LatentPane extends StackPane {
  private final CaseModel model;

  LatentPane(CaseModel model) {
    this.model = model;
    getStyleClass().add("plot-grid");
    Screening screening = model.open.analysis().screening();
    if (screening.aligned().isEmpty()) {
      getChildren()
          .add(
              Pages.empty(
                  Feather.LAYERS,
                  "No cell map",
                  "This case was screened without a trained model of its panel."));
      return;
    }
    start();
  }

  private void start() {
    Screening screening = model.open.analysis().screening();
    Job job = model.run("Mapping the cells", progress -> project(screening, progress), this::show);
    getChildren().setAll(List.of(Waiting.on(job, this::start)));
  }

  private List<LatentPlane> project(Screening screening, Progress progress) {
    AlignedEvents events = screening.aligned().orElseThrow();
    BitSet all = Dots.all(screening.sample().events());
    try (LatentMap map =
        new LatentMap(screening.model().orElseThrow(), model.workspace.lab().device())) {
      double share = 1.0 / map.layers();
      return IntStream.range(0, map.layers())
          .mapToObj(
              layer ->
                  LatentPlane.of(
                      map, layer, events, all, progress.part(layer * share, (layer + 1) * share)))
          .toList();
    }
  }

  private void show(List<LatentPlane> planes) {
    PlotGrid grid = new PlotGrid(model.shell(), model.selection);
    getChildren().setAll(List.of(grid));
    model.followPlots(
        plots ->
            grid.show(
                Stream.of(model.narrowed(Scope.LEUKOCYTES), Scope.B_CELLS)
                    .distinct()
                    .flatMap(
                        scope -> planes.stream().map(plane -> plane.scatter(plots.layers(), scope)))
                    .toList()));
  }
}
