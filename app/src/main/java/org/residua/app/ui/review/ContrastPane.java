package org.residua.app.ui.review;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.ContrastPlots;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Ink;
import org.residua.app.plot.LatentPlane;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Waiting;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.contrast.ContrastSource;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.result.Analysis;
import org.residua.engine.work.Progress;

/** What the case's B cells have that the model's controls lack, and the markers that say so. */
final class ContrastPane extends StackPane {
  private final CaseModel model;

  /**
   * The fit, with the target's coordinates at the rows of the sample so that selections link up.
   */
  private record Fitted(ContrastFit fit, Scatter space, float[][] places) {}

  ContrastPane(CaseModel model) {
    this.model = model;
    getStyleClass().add("plot-grid");
    if (model.open.analysis().screening().aligned().isEmpty()) {
      String why =
          "This case was screened without a trained model, so it has no controls. Compare can pair"
              + " it with any sample.";
      getChildren().add(Pages.empty(Feather.LAYERS, "No background", why));
    } else {
      start();
    }
  }

  private void start() {
    Analysis analysis = model.open.analysis();
    Job job =
        model.run("Contrasting with the controls", progress -> fit(analysis, progress), this::show);
    getChildren().setAll(List.of(Waiting.on(job, this::start)));
  }

  private static Fitted fit(Analysis analysis, Progress progress) {
    ContrastSource controls = ContrastSource.controls(analysis.screening().model().orElseThrow());
    Pairing pairing =
        ContrastSource.of("This case", analysis)
            .against(controls, CellPopulation.B_LINEAGE, Pairing.Options.USUAL);
    ContrastFit fit = pairing.fit(ContrastSettings.of(Pairing.USUAL_METHOD), progress).fit();
    int[] rows = pairing.target().origins().getFirst().kept();
    float[][] places = LatentPlane.spread(fit.target(), rows, analysis.result().events());
    return new Fitted(
        fit, new ContrastPlots(pairing, ContrastPlots.Colouring.CALL).space(fit), places);
  }

  private void show(Fitted fitted) {
    PlotView space = new PlotView(model.shell()).link(model.selection);
    PlotView loadings = new PlotView(model.shell(), ContrastPlots.loadings(fitted.fit()));
    PlotView shifts = new PlotView(model.shell(), ContrastPlots.shifts(fitted.fit()));
    VBox markers = Controls.width(new VBox(8, Controls.grow(loadings), Controls.grow(shifts)), 320);
    getChildren().setAll(List.of(new HBox(10, Controls.grow(space), markers)));
    float[][] background = fitted.fit().background();
    Dots controls =
        new Dots(
            "The model's controls", background[0], background[1], Ink.OTHER, Dots.Style.SHADED);
    Scatter frame = fitted.space();
    model.followPlots(
        plots -> {
          List<Dots> own =
              plots.layers().dots(fitted.places()[0], fitted.places()[1], Scope.B_CELLS);
          space.show(
              new Scatter(
                      frame.title(),
                      frame.x(),
                      frame.y(),
                      Stream.concat(Stream.of(controls), own.stream()).toList())
                  .noted(Scope.B_CELLS.title()));
        });
  }
}
