package org.residua.engine.prepare;

import java.util.BitSet;
import java.util.List;

/**
 * The events that pass each gate in turn, so each set lies within the one before it. Callers must
 * not change them.
 */
public record Gates(int events, BitSet stable, BitSet singlets, BitSet viable, BitSet leukocytes) {
  /** One gate, with the events that it lost and those left after it. */
  public record Step(String name, int lost, int kept) {}

  /** The steps from all events to the given leukocytes, which screening or edits may have moved. */
  public List<Step> steps(BitSet counted) {
    int inTime = widened(stable, counted);
    int single = widened(singlets, counted);
    int alive = widened(viable, counted);
    int white = counted.cardinality();
    Step time = new Step("Stable flow", events - inTime, inTime);
    Step doublets = new Step("Singlets", inTime - single, single);
    Step debris = new Step("Leukocytes", alive - white, white);
    return alive == single
        ? List.of(time, doublets, debris)
        : List.of(time, doublets, new Step("Viable", single - alive, alive), debris);
  }

  private static int widened(BitSet gate, BitSet counted) {
    BitSet both = (BitSet) gate.clone();
    both.or(counted);
    return both.cardinality();
  }
}
