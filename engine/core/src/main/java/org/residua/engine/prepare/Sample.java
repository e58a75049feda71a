package org.residua.engine.prepare;

import java.util.BitSet;
import java.util.List;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.Panel;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.fcs.EventTable;

/**
 * A file made ready for screening, without any model.
 *
 * @param table every event of the file, compensated where there was a matrix to apply
 * @param scale the model units that suit this file by itself
 * @param matrixKnown whether the file says how, or that, its values are compensated
 */
public record Sample(
    EventTable table,
    Panel panel,
    MarkerScale scale,
    Gates gates,
    Lymphocytes lymphocytes,
    boolean matrixKnown,
    List<Flag> flags) {
  public Sample {
    flags = List.copyOf(flags);
  }

  public String name() {
    return table.name();
  }

  public int events() {
    return table.events();
  }

  /** Whether the file came from the simulator, which must be said wherever it is shown. */
  public boolean simulated() {
    return SimulatedSample.isSimulated(table);
  }

  /** The cytometer's make and serial number, as far as the file gives them. */
  public String cytometer() {
    return (table.keyword("$CYT").orElse("") + " " + table.keyword("$CYTSN").orElse("")).strip();
  }

  /** The leukocytes with the side scatter of granulocytes and monocytes. */
  public BitSet myeloid() {
    float[] side = table.column(panel.sideScatter().orElseThrow());
    double least = Lymphocytes.MYELOID_SIDE * lymphocytes.side();
    return Columns.select(events(), event -> side[event] > least && gates.leukocytes().get(event));
  }

  /** Their share of the leukocytes. */
  public double myeloidShare() {
    return (double) myeloid().cardinality() / Math.max(1, gates.leukocytes().cardinality());
  }
}
