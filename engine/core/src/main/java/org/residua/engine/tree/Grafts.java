package org.residua.engine.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Strategy;

/** Drawn gates on their way into the tree. */
public final class Grafts {
  private final Gating gating;
  private final Readout readout;

  /** The events of the gates that bear on the result, as they were before they did. */
  private final Map<String, BitSet> decisive = new HashMap<>();

  /**
   * Finds the events of the gates that have roles.
   *
   * @param before the populations without those roles
   * @throws IllegalArgumentException if this tube cannot give one of those gates
   */
  public Grafts(Gating gating, Readout readout, List<Population> before) {
    this.gating = gating;
    this.readout = readout;
    Strategy deciding = gating.decisive().strategy();
    Gated gated = deciding.apply(readout, byId(before));
    for (Gate gate : deciding.gates()) {
      String why = gated.problems().get(gate.id());
      if (why != null) {
        String name = gating.strategy().gate(gate.id()).orElseThrow().name();
        throw new IllegalArgumentException("The gate " + name + " cannot be counted: " + why + ".");
      }
      decisive.put(gate.id(), gated.events(gate.id()).orElseThrow());
    }
  }

  /** Lets the gates with this role, if there are any, take effect. */
  public void count(PopulationRole role, TreeDraft draft) {
    if (gating.roles().containsValue(role)) {
      BitSet events =
          EventSets.union(
              decisive.entrySet().stream()
                  .filter(gate -> gating.role(gate.getKey()) == role)
                  .map(Map.Entry::getValue));
      BitSet others = EventSets.without(readout.all(), events);
      if (role == PopulationRole.DENOMINATOR) {
        draft.include(events);
        draft.exclude(others);
      } else {
        draft.mark(events, role);
      }
      if (role == PopulationRole.CLL) {
        draft.unmark(others, role);
      }
    }
  }

  /** The whole tree, with each gate after its parent's automatic populations. */
  public PopulationTree onto(List<Population> automatic, Phenotyper phenotyper) {
    Map<String, BitSet> given = byId(automatic);
    List<Gate> gates = gating.strategy().gates();
    for (Gate gate : gates) {
      if (given.containsKey(gate.id())) {
        throw new IllegalArgumentException(
            "The gate " + gate.name() + " has the id of an automatic population.");
      }
    }
    given.putAll(decisive);
    Gated gated =
        new Strategy(gates.stream().filter(gate -> !decisive.containsKey(gate.id())).toList())
            .apply(readout, given);
    List<Population> all = new ArrayList<>(automatic);
    for (Gate gate : gates) {
      boolean hangs =
          given.containsKey(gate.parent()) || gating.strategy().gate(gate.parent()).isPresent();
      all.add(
          new Population(
              gate.id(),
              gate.name(),
              hangs ? gate.parent() : Population.ALL,
              gating.role(gate.id()),
              Population.Basis.DRAWN,
              gated.events(gate.id()).orElseGet(BitSet::new)));
    }
    List<Population> ordered = new ArrayList<>();
    descend("", all.stream().collect(Collectors.groupingBy(Population::parent)), ordered);
    return new PopulationTree(ordered, gated.problems(), phenotyper);
  }

  private static void descend(
      String parent, Map<String, List<Population>> children, List<Population> ordered) {
    for (Population child : children.getOrDefault(parent, List.of())) {
      ordered.add(child);
      descend(child.id(), children, ordered);
    }
  }

  private static Map<String, BitSet> byId(List<Population> populations) {
    Map<String, BitSet> events = new HashMap<>();
    populations.forEach(each -> events.put(each.id(), each.events()));
    return events;
  }
}
