package org.residua.engine.gate;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A strategy's populations in one tube. A gate that cannot be applied has no events at all, and a
 * reason: it must never pass for an empty one.
 */
public final class Gated {
  private final Strategy strategy;
  private final Map<String, BitSet> events;
  private final Map<String, String> problems = new LinkedHashMap<>();

  Gated(Strategy strategy, List<Gate> order, Readout tube, Map<String, BitSet> given) {
    this.strategy = strategy;
    events = new HashMap<>(given);
    order.forEach(gate -> events.remove(gate.id()));
    events.put(Gate.ALL_EVENTS, tube.all());
    for (Gate gate : order) {
      problem(gate, tube)
          .ifPresentOrElse(
              why -> problems.put(gate.id(), why), () -> events.put(gate.id(), select(gate, tube)));
    }
  }

  private Optional<String> problem(Gate gate, Readout tube) {
    return gate.needs().stream()
        .filter(id -> !events.containsKey(id))
        .findFirst()
        .map(id -> problems.getOrDefault(id, "the tube has no population " + id))
        .or(() -> gate.shape() instanceof Region region ? tube.lacks(region) : Optional.empty());
  }

  private BitSet select(Gate gate, Readout tube) {
    BitSet parent = events(gate.parent()).orElseThrow();
    return switch (gate.shape()) {
      case Region region -> tube.select(region, parent);
      case Combination terms -> terms.select(parent, id -> events(id).orElseThrow());
    };
  }

  public Strategy strategy() {
    return strategy;
  }

  /** The events of a gate, a given population or the root. Callers must not change them. */
  public Optional<BitSet> events(String id) {
    return Optional.ofNullable(events.get(id));
  }

  /** Why some gates could not be applied, by id: "the tube has no channel CD22". */
  public Map<String, String> problems() {
    return Collections.unmodifiableMap(problems);
  }
}
