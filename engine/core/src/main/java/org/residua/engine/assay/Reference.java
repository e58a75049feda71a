package org.residua.engine.assay;

import java.util.List;
import org.residua.engine.mixture.Component;

/**
 * What a sample's populations are compared with.
 *
 * @param background the controls' candidates for CLL, normal B cells and junk alike; may be empty
 * @param normalB the centres of the controls' B-cell populations
 * @param clones the centres of the known clones
 */
public record Reference(
    Normals normals, List<Component> background, List<double[]> normalB, List<double[]> clones) {
  public Reference {
    background = List.copyOf(background);
    normalB = List.copyOf(normalB);
    clones = List.copyOf(clones);
  }

  /** With nothing to go by but T cells, mature B cells and the textbook. */
  public static Reference of(Normals normals) {
    return new Reference(normals, List.of(), List.of(), List.of());
  }

  public Axes axes() {
    return normals.axes();
  }
}
