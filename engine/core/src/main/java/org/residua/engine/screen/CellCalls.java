package org.residua.engine.screen;

import java.util.BitSet;

/**
 * What screening made of each event, in the sample's order. Callers must not change any of it.
 *
 * @param score the network's q(y|z), which alone leaves stray high scorers
 * @param probability the chance of belonging to a CLL clone that was accepted; 0 without one
 * @param leukocytes the denominator: the sample's gates, widened to a clone's small or dim cells
 * @param cll the clone's members, inside the gates or not; only leukocytes among them are counted
 * @param normalB leukocytes in normal B populations, precursors and plasmablasts included
 * @param unexplained members of abnormal B-cell populations that are not typical of CLL
 * @param tCells T cells among the leukocytes
 */
public record CellCalls(
    float[] score,
    float[] probability,
    BitSet leukocytes,
    BitSet cll,
    BitSet normalB,
    BitSet unexplained,
    BitSet tCells) {
  /** Every B-lineage leukocyte, normal or not. */
  public BitSet bLineage() {
    BitSet cells = (BitSet) normalB.clone();
    cells.or(cll);
    cells.or(unexplained);
    cells.and(leukocytes);
    return cells;
  }

  /** Events that the network scored as CLL but that were not counted. */
  public BitSet nearMisses() {
    BitSet missed = new BitSet(score.length);
    for (int event = 0; event < score.length; event++) {
      if (score[event] > 0.5f && !(cll.get(event) && leukocytes.get(event))) {
        missed.set(event);
      }
    }
    return missed;
  }
}
