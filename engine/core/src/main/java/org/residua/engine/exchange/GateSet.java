package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Strategy;

/**
 * The gates that a file has for one tube.
 *
 * @param notes sentences on what could not be carried over, or was changed on the way
 * @param counts by gate, the events that the other program counted in this very tube
 */
public record GateSet(Strategy strategy, List<String> notes, Map<String, Integer> counts) {
  /** Programs draw an edge a little differently, so a count may be off by this share unremarked. */
  private static final double TOLERANCE = 0.01;

  private static final int FEW_EVENTS = 2;

  public GateSet {
    notes = List.copyOf(notes);
    counts = Map.copyOf(counts);
  }

  GateSet noting(String note) {
    return new GateSet(strategy, Stream.concat(Stream.of(note), notes.stream()).toList(), counts);
  }

  /** The gates that a person means by an id, a name or the end of a path such as "B cells/CLL". */
  public List<Gate> named(String wanted) {
    String ending = "/" + wanted.strip().toLowerCase(Locale.ROOT);
    return Stream.<Predicate<Gate>>of(
            gate -> gate.id().equals(wanted),
            gate -> gate.name().equals(wanted),
            gate -> ("/" + strategy.path(gate).toLowerCase(Locale.ROOT)).endsWith(ending))
        .map(test -> strategy.gates().stream().filter(test).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A sentence for each population whose count here is not the one that the file records. */
  public List<String> differences(Gated gated) {
    List<String> found = new ArrayList<>();
    for (Gate gate : strategy.gates()) {
      Integer theirs = counts.get(gate.id());
      int ours = gated.events(gate.id()).map(BitSet::cardinality).orElse(-1);
      if (theirs != null
          && ours >= 0
          && Math.abs(ours - theirs) > Math.max(FEW_EVENTS, TOLERANCE * theirs)) {
        found.add(
            String.format(
                Locale.ROOT,
                "%s holds %,d events here, but %,d in the program that drew it.",
                strategy.path(gate),
                ours,
                theirs));
      }
    }
    return found;
  }
}
