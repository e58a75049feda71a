package org.residua.engine.exchange;

import java.util.Optional;
import org.residua.fcs.EventTable;

/**
 * One tree of gates in a file: a sample's, a group's or a worksheet's.
 *
 * @param tube what the file says of the tube that they were drawn on; none for shared gates
 * @param preference among trees that could stand in for an unknown tube's, the highest is taken
 */
record GateSource(
    String name, Optional<TubeClues> tube, int preference, boolean hasGates, Reading reading) {
  /** Makes the gates for a tube. */
  @FunctionalInterface
  interface Reading {
    /** The tube is its {@code own} if the gates were drawn on these very events. */
    GateSet gates(EventTable tube, boolean own);
  }

  boolean isOf(EventTable table) {
    return tube.filter(clues -> clues.fit(table)).isPresent();
  }
}
