package org.residua.engine.quality;

/**
 * One marker in one tube.
 *
 * @param level the median of the cells that carry it, on a linear scale
 * @param separation the stain index: their distance from cells without it, over twice the spread of
 *     those. It is 0 where the tube has no such cells, as for CD45
 */
public record MarkerStain(String marker, Carrier carrier, double level, double separation) {

  /** Such as "CD19 on B cells". */
  public String title() {
    return marker + " on " + carrier.title();
  }

  /** Whether cells that must carry it lie among those that do not. */
  public boolean failed() {
    return carrier.steady() && separation > 0 && separation < 0.25;
  }
}
