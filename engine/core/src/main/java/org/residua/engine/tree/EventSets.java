package org.residua.engine.tree;

import java.util.BitSet;
import java.util.stream.Stream;

/** Operations on sets of events that leave their arguments alone. */
public final class EventSets {
  private EventSets() {}

  public static BitSet both(BitSet one, BitSet other) {
    BitSet events = (BitSet) one.clone();
    events.and(other);
    return events;
  }

  public static BitSet either(BitSet one, BitSet other) {
    BitSet events = (BitSet) one.clone();
    events.or(other);
    return events;
  }

  public static BitSet without(BitSet whole, BitSet part) {
    BitSet events = (BitSet) whole.clone();
    events.andNot(part);
    return events;
  }

  public static BitSet union(Stream<BitSet> sets) {
    return sets.collect(BitSet::new, BitSet::or, BitSet::or);
  }
}
