package org.residua.engine.gate;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A hierarchy of gates, which no method changes. An id that no gate has stands for a population
 * given from outside, such as one that screening found.
 */
public final class Strategy {
  public static final int MOST_GATES = 5_000;
  public static final int DEEPEST = 100;
  public static final Strategy EMPTY = new Strategy(List.of());

  private final Map<String, Gate> gates = new LinkedHashMap<>();

  /** Each gate after all that it needs. */
  private final List<Gate> order = new ArrayList<>();

  /**
   * Takes gates in any order, and keeps it.
   *
   * @throws IllegalArgumentException in a lab's words, for a circle, a repeated id, or too many
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Strategy(List<Gate> all) {
    if (all.size() > MOST_GATES) {
      throw new IllegalArgumentException("there are more than 5,000 gates");
    }
    for (Gate gate : all) {
      if (gates.put(gate.id(), gate) != null) {
        throw new IllegalArgumentException("two gates have the id " + gate.id());
      }
    }
    Map<String, Integer> depths = new HashMap<>();
    all.forEach(gate -> depth(gate, depths, new HashSet<>()));
  }

  private int depth(Gate gate, Map<String, Integer> depths, Set<String> path) {
    Integer known = depths.get(gate.id());
    if (known != null) {
      return known;
    }
    if (!path.add(gate.id())) {
      throw new IllegalArgumentException(
          "the gate " + gate.name() + " depends on itself, in a circle");
    }
    int depth = 1;
    for (String id : path.size() > DEEPEST ? List.<String>of() : gate.needs()) {
      Gate needed = gates.get(id);
      depth = needed == null ? depth : Math.max(depth, 1 + depth(needed, depths, path));
    }
    if (Math.max(depth, path.size()) > DEEPEST) {
      throw new IllegalArgumentException("gates are nested more than " + DEEPEST + " deep");
    }
    path.remove(gate.id());
    depths.put(gate.id(), depth);
    order.add(gate);
    return depth;
  }

  @JsonValue
  public List<Gate> gates() {
    return List.copyOf(gates.values());
  }

  public Optional<Gate> gate(String id) {
    return Optional.ofNullable(gates.get(id));
  }

  public List<Gate> children(String id) {
    return gates.values().stream().filter(gate -> gate.parent().equals(id)).toList();
  }

  /** The names from the top gate down to this one, joined by slashes. */
  public String path(Gate gate) {
    return gate(gate.parent()).map(parent -> path(parent) + "/").orElse("") + gate.name();
  }

  /** With a gate added, or put in the place of the one with its id. A cross moves as a whole. */
  public Strategy with(Gate gate) {
    Map<String, Gate> changed = new LinkedHashMap<>(gates);
    if (gate.shape() instanceof Quadrant moved) {
      changed.replaceAll(
          (_, other) ->
              other.shape() instanceof Quadrant part && part.cross().equals(moved.cross())
                  ? other.shaped(part.following(moved)).under(gate.parent())
                  : other);
    }
    changed.put(gate.id(), gate);
    return new Strategy(List.copyOf(changed.values()));
  }

  /** The gates that lie under a population or are combined from it, however remotely. */
  public List<Gate> dependents(String id) {
    Set<String> reached = new HashSet<>(Set.of(id));
    List<Gate> found = new ArrayList<>();
    for (Gate gate : order) {
      if (gate.needs().stream().anyMatch(reached::contains)) {
        reached.add(gate.id());
        found.add(gate);
      }
    }
    return found;
  }

  /** Without a gate and its dependents. */
  public Strategy without(String id) {
    Map<String, Gate> kept = new LinkedHashMap<>(gates);
    kept.remove(id);
    dependents(id).forEach(gate -> kept.remove(gate.id()));
    return new Strategy(List.copyOf(kept.values()));
  }

  public Gated apply(Readout tube) {
    return apply(tube, Map.of());
  }

  /**
   * Finds every gate's events. The readout remembers what it has tested, so after a change only the
   * changed shape, and the events that are new to those under it, cost anything.
   *
   * @param given populations from outside, by id
   */
  public Gated apply(Readout tube, Map<String, BitSet> given) {
    return new Gated(this, order, tube, given);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Strategy strategy && gates().equals(strategy.gates());
  }

  @Override
  public int hashCode() {
    return gates().hashCode();
  }

  @Override
  public String toString() {
    return gates().toString();
  }
}
