package org.residua.engine.assay;

import java.util.List;

/**
 * What a sample's populations are compared with, beside the table of phenotypes.
 *
 * @param known the populations of the training files
 */
public record Reference(Normals normals, List<KnownPopulation> known) {
  public Reference {
    known = List.copyOf(known);
  }

  public Axes axes() {
    return normals.axes();
  }
}
