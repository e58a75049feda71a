package org.residua.app.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.residua.app.plot.LatentPlane;
import org.residua.app.plot.Layers;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scope;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;
import org.residua.engine.screen.LatentMap;
import org.residua.engine.work.Progress;

/** A sample's B cells as its model sees them, and against the model's controls. */
public final class ModelViews {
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
    List<Plot> views = new ArrayList<>();
    try (LatentMap map = new LatentMap(model, device)) {
      views.add(
          LatentPlane.of(map, 0, events, bCells, Progress.NONE).scatter(layers, Scope.B_CELLS));
    }
    return views;
  }
}
