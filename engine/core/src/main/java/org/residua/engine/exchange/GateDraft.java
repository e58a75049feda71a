package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Strategy;

/** Gathers one tube's gates as they are read, with the reason for each that cannot be. */
final class GateDraft {
  private final List<Gate> gates = new ArrayList<>();
  private final Map<String, String> lost = new LinkedHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Adds a gate or, if its shape cannot be made, keeps the reason. */
  void add(String id, String name, String parent, Supplier<Shape> shape) {
    if (gates.size() >= Strategy.MOST_GATES) {
      throw new IllegalArgumentException("there are more than 5,000 gates");
    }
    Shape made;
    try {
      made = shape.get();
    } catch (IllegalArgumentException e) {
      lost.put(id, Objects.toString(e.getMessage(), "it cannot be read"));
      made = Combination.and(parent);
    }
    gates.add(new Gate(id, name, parent, made));
  }

  void note(String sentence) {
    notes.add(sentence);
  }

  /** Programs write a negative number for a count that they have not made. */
  void count(String id, double events) {
    if (events >= 0) {
      counts.put(id, (int) events);
    }
  }

  /** The gates that can be applied: one that is lost takes with it all that rest on it. */
  GateSet finish() {
    Strategy all = new Strategy(gates);
    for (Gate gate : gates) {
      gate.needs().stream()
          .filter(id -> !id.equals(Gate.ALL_EVENTS) && all.gate(id).isEmpty())
          .forEach(id -> lost.putIfAbsent(gate.id(), "it needs " + id + ", which the file lacks"));
    }
    Set<String> gone = new HashSet<>();
    lost.forEach(
        (id, why) -> {
          if (gone.add(id)) {
            List<Gate> resting = all.dependents(id);
            resting.forEach(gate -> gone.add(gate.id()));
            note(
                all.path(all.gate(id).orElseThrow())
                    + " was not carried over: "
                    + why
                    + "."
                    + also(resting));
          }
        });
    List<Gate> kept = gates.stream().filter(gate -> !gone.contains(gate.id())).toList();
    return new GateSet(new Strategy(Crosses.joined(kept)), List.copyOf(notes), counts);
  }

  private static String also(List<Gate> resting) {
    return resting.isEmpty()
        ? ""
        : " Nor was what rests on it: "
            + GateFile.listed(resting.stream().map(Gate::name).toList())
            + ".";
  }
}
