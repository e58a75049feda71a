package org.residua.app.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.Axis;
import org.residua.app.plot.BarChart;
import org.residua.app.plot.ContrastPlots;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Ink;
import org.residua.app.plot.LatentPlane;
import org.residua.app.plot.Layers;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Scope;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.sets.CellPopulation;
import org.residua.engine.contrast.sets.CellSets;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.result.Analysis;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.work.Progress;

/** A sample's B cells as its model sees them, and against the model's controls. */
public final class ModelViews {
  private static final int FEWEST_TO_CONTRAST = 10;

  /** A plot, and a line that says how to read it. */
  public record View(Plot plot, String caption) {}

  private final Analysis analysis;
  private final Supplier<Device> device;
  private @Nullable List<View> made;

  public ModelViews(Analysis analysis, Supplier<Device> device) {
    this.analysis = analysis;
    this.device = device;
  }

  /** The latent and contrast plots; none without a model that suits the panel. */
  public synchronized List<View> get() {
    if (made == null) {
      made = make();
    }
    return made;
  }

  private List<View> make() {
    AssayModel model = analysis.screening().model().orElse(null);
    AlignedEvents events = model == null ? null : analysis.screening().aligned().orElse(null);
    if (model == null || events == null) {
      return List.of();
    }
    Layers layers = Layers.of(analysis, false);
    BitSet bCells = layers.rows(Scope.B_CELLS);
    if (bCells.isEmpty()) {
      return List.of();
    }
    var contrast = CompletableFuture.supplyAsync(() -> contrast(analysis, model));
    List<View> views = new ArrayList<>();
    try (LatentMap map = new LatentMap(model, device.get())) {
      Scatter latent =
          LatentPlane.of(map, 0, events, bCells, Progress.NONE).scatter(layers, Scope.B_CELLS);
      views.add(
          new View(
              plain("Cell map (latent plot)", latent),
              "Cells that are alike lie together. A clone forms its own group, away from the normal"
                  + " B cells."));
    }
    views.addAll(contrast.join());
    return views;
  }

  /** The default contrast and its leading markers; nothing if either side has too few B cells. */
  private static List<View> contrast(Analysis analysis, AssayModel model) {
    DataSet sample = CellSets.of("This sample", analysis, CellPopulation.B_LINEAGE);
    DataSet controls = CellSets.controls(model, CellPopulation.B_LINEAGE);
    if (Math.min(sample.rows(), controls.rows()) < FEWEST_TO_CONTRAST) {
      return List.of();
    }
    Pairing pairing = Pairing.of(sample, controls, Pairing.Options.USUAL);
    ContrastFit fit =
        pairing.contrast().fit(ContrastSettings.of(Pairing.USUAL_METHOD), Progress.NONE);
    Scatter space = new ContrastPlots(pairing, ContrastPlots.Colouring.CALL).space(fit);
    BarChart both = ContrastPlots.loadings(fit);
    var main = new BarChart.Bars("", both.series().getFirst().values(), Ink.PRIMARY);
    BarChart bars =
        new BarChart("Markers in the main difference", both.x(), both.categories(), List.of(main));
    return List.of(
        new View(
            plain("Contrast plot", space),
            "This sample's B cells over those of healthy controls. Any sample differs a little; a"
                + " clone lies apart."),
        new View(
            bars,
            "The longer its bar, the more a marker parts this sample from the controls in the"
                + " contrast plot."));
  }

  /** The axes have no unit that a reader could use. */
  private static Scatter plain(String title, Scatter plot) {
    return new Scatter(
        title,
        Axis.linear(Axis.difference(0), plot.x().min(), plot.x().max()),
        Axis.linear(Axis.difference(1), plot.y().min(), plot.y().max()),
        plot.layers().stream().map(ModelViews::renamed).toList());
  }

  private static Dots renamed(Dots dots) {
    String name =
        dots.name().isEmpty()
            ? ""
            : switch (dots.role()) {
              case CLL -> "CLL";
              case B_CELLS -> "This sample";
              default -> "Controls";
            };
    return new Dots(name, dots.x(), dots.y(), dots.rows(), dots.role(), dots.style());
  }
}
