package org.residua.engine.assay;

/**
 * How one virtual tube was read. It is a simulation from the lab's own cells.
 *
 * @param control the place among the model's training files of the one that it was made from
 * @param marrow whether that file is rich in B precursors, as marrow is
 * @param cells the cells that were planted
 * @param counted the cells that were counted as CLL
 */
public record VirtualResult(
    int control,
    boolean marrow,
    Planted planted,
    int cells,
    int leukocytes,
    Reading reading,
    int counted) {

  /** What was put into a virtual tube. */
  public enum Planted {
    NOTHING,
    TYPICAL_CLL,
    ATYPICAL_CLL,
    OTHER_LYMPHOMA
  }

  /** What its populations alone make of it, at the usual limit of 20 cells. */
  public enum Reading {
    DETECTED,
    REVIEW,
    NEGATIVE
  }
}
