package org.residua.engine.tree;

import java.util.BitSet;
import java.util.Optional;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Columns;
import org.residua.engine.prepare.Sample;

/** Describes any cells of one tube. */
public final class Phenotyper {
  private static final int MOST_CELLS = 8000;

  private final Sample sample;
  private final Optional<Normals> normals;

  /** Without normal levels, as for the wrong panel, it describes nothing. */
  public Phenotyper(Sample sample, Optional<Normals> normals) {
    this.sample = sample;
    this.normals = normals;
  }

  public Immunophenotype of(BitSet cells) {
    if (cells.isEmpty() || normals.isEmpty()) {
      return Immunophenotype.NONE;
    }
    AlignedEvents events = AlignedEvents.of(sample, normals.get());
    int[] rows = Columns.draw(cells, MOST_CELLS);
    return new Immunophenotype(
        Yardstick.of(normals.get(), events.medians(rows)), LightChains.of(events, rows));
  }
}
