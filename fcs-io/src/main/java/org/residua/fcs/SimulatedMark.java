package org.residua.fcs;

/** The keyword, with the value {@code true}, that every simulated file carries. */
public final class SimulatedMark {
  public static final String KEYWORD = "RESIDUA$SIMULATED";

  private SimulatedMark() {}

  /** Whether a table, perhaps read back from a file, came from the simulator. */
  public static boolean isOn(EventTable table) {
    return table.keyword(KEYWORD).filter("true"::equalsIgnoreCase).isPresent();
  }
}
