package org.residua.engine.assay;

import java.util.List;

/** A model's cut-offs, and how the virtual tubes that set them read under those. */
public record Calibration(Cutoffs cutoffs, List<VirtualResult> tubes) {
  /** For a model of release 1.0. */
  public static final Calibration NONE = new Calibration(Cutoffs.DEFAULT, List.of());

  public Calibration {
    tubes = List.copyOf(tubes);
  }
}
