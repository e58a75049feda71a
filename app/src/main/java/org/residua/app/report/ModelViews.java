package org.residua.app.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.residua.app.plot.ContrastPlots;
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

  private ModelViews() {}

  /** The latent plot and the contrast plot; neither without a model that suits the panel. */
  public static List<Plot> of(Analysis analysis, Device device) {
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
    List<Plot> views = new ArrayList<>();
    try (LatentMap map = new LatentMap(model, device)) {
      views.add(
          LatentPlane.of(map, 0, events, bCells, Progress.NONE).scatter(layers, Scope.B_CELLS));
    }
    views.addAll(contrast.join());
    return views;
  }

  /** The default contrast and its leading markers; nothing if either side has too few B cells. */
  private static List<Plot> contrast(Analysis analysis, AssayModel model) {
    DataSet sample = CellSets.of("This sample", analysis, CellPopulation.B_LINEAGE);
    DataSet controls = CellSets.controls(model, CellPopulation.B_LINEAGE);
    if (Math.min(sample.rows(), controls.rows()) < FEWEST_TO_CONTRAST) {
      return List.of();
    }
    Pairing pairing = Pairing.of(sample, controls, Pairing.Options.USUAL);
    ContrastFit fit =
        pairing.contrast().fit(ContrastSettings.of(Pairing.USUAL_METHOD), Progress.NONE);
    Scatter space = new ContrastPlots(pairing, ContrastPlots.Colouring.CALL).space(fit);
    return List.of(
        new Scatter("B cells against the controls'", space.x(), space.y(), space.layers()),
        ContrastPlots.loadings(fit));
  }
}
