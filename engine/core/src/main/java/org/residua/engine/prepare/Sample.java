package org.residua.engine.prepare;

import java.util.BitSet;
import java.util.List;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;

/**
 * A file made ready for screening, without any model.
 *
 * @param table every event of the file, compensated where there was a matrix to apply
 * @param scale the model units that suit this file by itself
 * @param matrixKnown whether the file says how, or that, its values are compensated
 * @param runs the acquisitions of a merged sample; none for a single one
 */
public record Sample(
    EventTable table,
    Panel panel,
    MarkerScale scale,
    Gates gates,
    Lymphocytes lymphocytes,
    boolean matrixKnown,
    List<Flag> flags,
    List<TubeRun> runs) {
  public Sample {
    flags = List.copyOf(flags);
    runs = List.copyOf(runs);
  }

  /** A single acquisition. */
  public Sample(
      EventTable table,
      Panel panel,
      MarkerScale scale,
      Gates gates,
      Lymphocytes lymphocytes,
      boolean matrixKnown,
      List<Flag> flags) {
    this(table, panel, scale, gates, lymphocytes, matrixKnown, flags, List.of());
  }

  /** The place among the {@link #runs} of an event's acquisition; 0 if there is only one. */
  public int runOf(int event) {
    int run = Math.max(0, runs.size() - 1);
    while (run > 0 && !runs.get(run).events().get(event)) {
      run--;
    }
    return run;
  }

  /** The lymphocytes that an event was acquired with. */
  public Lymphocytes lymphocytesBeside(int event) {
    return runs.isEmpty() ? lymphocytes : runs.get(runOf(event)).lymphocytes();
  }

  public String name() {
    return table.name();
  }

  public int events() {
    return table.events();
  }

  /** Whether the file came from the simulator, which must be said wherever it is shown. */
  public boolean simulated() {
    return SimulatedMark.isOn(table);
  }

  /** The cytometer's make and serial number, as far as the file gives them. */
  public String cytometer() {
    return (table.keyword("$CYT").orElse("") + " " + table.keyword("$CYTSN").orElse("")).strip();
  }

  /** The leukocytes with the side scatter of granulocytes and monocytes. */
  public BitSet myeloid() {
    float[] side = table.column(panel.sideScatter().orElseThrow());
    return Columns.select(
        events(),
        event ->
            side[event] > Lymphocytes.MYELOID_SIDE * lymphocytesBeside(event).side()
                && gates.leukocytes().get(event));
  }

  /** Their share of the leukocytes. */
  public double myeloidShare() {
    return (double) myeloid().cardinality() / Math.max(1, gates.leukocytes().cardinality());
  }
}
