package org.residua.engine.prepare;

import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * The events that pass each gate in turn, so each set lies within the one before it. Callers must
 * not change them.
 *
 * @param skipped for the name of each gate that could not be applied, why not
 */
public record Gates(
    int events,
    BitSet stable,
    BitSet singlets,
    BitSet viable,
    BitSet leukocytes,
    Map<String, String> skipped) {
  public static final String STABLE = "Stable flow";
  public static final String SINGLETS = "Singlets";
  public static final String VIABLE = "Viable";
  public static final String LEUKOCYTES = "Leukocytes";

  /**
   * One gate, with the events that it lost and those left after it.
   *
   * @param whyNot empty if the gate was applied; else what to show in place of its counts
   */
  public record Step(String name, int lost, int kept, String whyNot) {}

  public Gates {
    skipped = Map.copyOf(skipped);
  }

  /** With every gate applied. */
  public Gates(int events, BitSet stable, BitSet singlets, BitSet viable, BitSet leukocytes) {
    this(events, stable, singlets, viable, leukocytes, Map.of());
  }

  /** The steps from all events to the given leukocytes, which screening or edits may have moved. */
  public List<Step> steps(BitSet counted) {
    int inTime = widened(stable, counted);
    int single = widened(singlets, counted);
    int alive = widened(viable, counted);
    Step time = step(STABLE, events, inTime);
    Step doublets = step(SINGLETS, inTime, single);
    Step debris = step(LEUKOCYTES, alive, counted.cardinality());
    return alive == single
        ? List.of(time, doublets, debris)
        : List.of(time, doublets, step(VIABLE, single, alive), debris);
  }

  /** What to show in place of a gate's count, as in "Not applied: no time channel"; or empty. */
  public String whyNot(String gate) {
    return skipped.containsKey(gate) ? "Not applied: " + skipped.get(gate) : "";
  }

  private Step step(String name, int before, int after) {
    return new Step(name, before - after, after, before == after ? whyNot(name) : "");
  }

  private static int widened(BitSet gate, BitSet counted) {
    BitSet both = (BitSet) gate.clone();
    both.or(counted);
    return both.cardinality();
  }
}
