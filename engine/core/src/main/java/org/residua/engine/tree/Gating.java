package org.residua.engine.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Strategy;

/**
 * A tube's drawn and Boolean gates, which may lie under its automatic populations.
 *
 * @param roles by gate. Gates with the role of CLL take the place of the automatic clones, those of
 *     the denominator that of the leukocytes, and other clones are added to any that were found
 * @param colours by gate, the name of the colour of its dots
 */
public record Gating(
    Strategy strategy, Map<String, PopulationRole> roles, Map<String, String> colours) {
  /** In the order in which they take effect. */
  public static final List<PopulationRole> ROLES =
      List.of(PopulationRole.DENOMINATOR, PopulationRole.CLL, PopulationRole.OTHER_CLONE);

  public static final Gating NONE = new Gating(Strategy.EMPTY, Map.of(), Map.of());

  private static final String ID = "gate-";

  public Gating {
    roles = ofGates(roles, strategy);
    colours = ofGates(colours, strategy);
    if (!ROLES.containsAll(roles.values())) {
      throw new IllegalArgumentException("A gate can be CLL, another clone or the denominator.");
    }
  }

  public Gating with(Gate gate) {
    return new Gating(strategy.with(gate), roles, colours);
  }

  /** Without a gate, the rest of its cross, and all that depends on them. */
  public Gating without(String id) {
    Strategy left = strategy;
    for (Gate gate : partsOf(id)) {
      left = left.without(gate.id());
    }
    return new Gating(left, roles, colours);
  }

  /** A gate by itself or, if it is a quadrant, the four parts of its cross. */
  public List<Gate> partsOf(String id) {
    return strategy.gate(id).stream()
        .flatMap(
            gate ->
                gate.shape() instanceof Quadrant one
                    ? strategy.gates().stream()
                        .filter(
                            each ->
                                each.shape() instanceof Quadrant part
                                    && part.cross().equals(one.cross()))
                    : Stream.of(gate))
        .toList();
  }

  public PopulationRole role(String id) {
    return roles.getOrDefault(id, PopulationRole.NONE);
  }

  /** There is one denominator, so another gate loses that role. */
  public Gating withRole(String id, PopulationRole role) {
    Map<String, PopulationRole> changed = new HashMap<>(roles);
    changed.values().removeIf(had -> had == role && role == PopulationRole.DENOMINATOR);
    changed.put(id, role);
    changed.values().removeIf(had -> had == PopulationRole.NONE);
    return new Gating(strategy, changed, colours);
  }

  public Gating withRoles(Map<String, PopulationRole> others) {
    return new Gating(strategy, others, colours);
  }

  /** An empty name leaves its dots as they would be without it. */
  public Gating withColour(String id, String colour) {
    Map<String, String> changed = new HashMap<>(colours);
    changed.put(id, colour);
    changed.values().removeIf(String::isEmpty);
    return new Gating(strategy, roles, changed);
  }

  /** An id that no gate and no automatic population has. */
  public String freeId() {
    return ID + (lastNumber() + 1);
  }

  /** With further gates, such as a copy or a file's, under ids and crosses of their own. */
  public Gating adding(List<Gate> gates) {
    Map<String, String> ids = new HashMap<>();
    long last = lastNumber();
    gates.forEach(gate -> ids.put(gate.id(), ID + (last + 1 + ids.size())));
    Stream<Gate> added = gates.stream().map(gate -> renamed(gate, ids, freeId()));
    return new Gating(
        new Strategy(Stream.concat(strategy.gates().stream(), added).toList()), roles, colours);
  }

  /** The gates that have a role, and those that they rest on: all that bears on the result. */
  public Gating decisive() {
    Set<String> needed = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(roles.keySet());
    while (!open.isEmpty()) {
      strategy
          .gate(open.pop())
          .filter(gate -> needed.add(gate.id()))
          .ifPresent(gate -> open.addAll(gate.needs()));
    }
    List<Gate> gates =
        strategy.gates().stream()
            .filter(gate -> needed.contains(gate.id()))
            .map(gate -> gate.named(gate.id()))
            .toList();
    return new Gating(new Strategy(gates), roles, Map.of());
  }

  private long lastNumber() {
    return strategy.gates().stream()
        .map(Gate::id)
        .filter(id -> id.matches(ID + "\\d{1,15}"))
        .mapToLong(id -> Long.parseLong(id.substring(ID.length())))
        .max()
        .orElse(0);
  }

  private static Gate renamed(Gate gate, Map<String, String> ids, String batch) {
    Shape shape =
        switch (gate.shape()) {
          case Combination(boolean all, var terms) ->
              new Combination(
                  all,
                  terms.stream()
                      .map(
                          term ->
                              new Combination.Term(
                                  ids.getOrDefault(term.population(), term.population()),
                                  term.negated()))
                      .toList());
          case Quadrant(var cross, var x, var y, var atX, var atY, var right, var upper) ->
              new Quadrant(cross + " " + batch, x, y, atX, atY, right, upper);
          default -> gate.shape();
        };
    return new Gate(
        ids.getOrDefault(gate.id(), gate.id()),
        gate.name(),
        ids.getOrDefault(gate.parent(), gate.parent()),
        shape);
  }

  private static <T> Map<String, T> ofGates(Map<String, T> all, Strategy strategy) {
    Map<String, T> kept = new HashMap<>(all);
    kept.keySet().removeIf(id -> strategy.gate(id).isEmpty());
    return Map.copyOf(kept);
  }
}
