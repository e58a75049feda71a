package org.residua.engine.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.residua.engine.prepare.Gates;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.Population.Basis;

/** The automatic populations while edits are applied to them, one after another. */
public final class TreeDraft {
  /** Cells that a person took out of a clone, and that the search had given to nothing else. */
  private static final String LEFT_OVER = "Other B cells";

  private final Sample sample;
  private final List<FoundPopulation> found;

  /** By id. Their sets are replaced, never changed, as they begin as the screening's own. */
  private final Map<String, FoundPopulation> current = new LinkedHashMap<>();

  private BitSet leukocytes;

  public TreeDraft(Sample sample, BitSet leukocytes, List<FoundPopulation> found) {
    this.sample = sample;
    this.leukocytes = leukocytes;
    this.found = found;
    found.forEach(each -> add(each.name(), each.role(), each.events()));
  }

  public void include(BitSet events) {
    leukocytes = EventSets.either(leukocytes, own(events));
  }

  public void exclude(BitSet events) {
    leukocytes = EventSets.without(leukocytes, events);
  }

  /** Moves events into the largest population with a role, unless they are in one with it. */
  public void mark(BitSet events, PopulationRole role) {
    BitSet moved = EventSets.without(own(events), members(each -> each.role() == role));
    take(moved);
    current.entrySet().stream()
        .filter(each -> each.getValue().role() == role)
        .max(Comparator.comparingInt(each -> each.getValue().events().cardinality()))
        .ifPresentOrElse(
            largest -> give(largest.getKey(), moved), () -> add(usualName(role), role, moved));
  }

  /** Takes events out of the populations with a role, and back to where the search had them. */
  public void unmark(BitSet events, PopulationRole role) {
    BitSet moved = EventSets.both(events, members(each -> each.role() == role));
    take(moved);
    List<String> ids = List.copyOf(current.keySet());
    for (int i = 0; i < found.size(); i++) {
      if (roleOf(ids.get(i)) != role) {
        BitSet back = EventSets.both(moved, found.get(i).events());
        give(ids.get(i), back);
        moved.andNot(back);
      }
    }
    if (!current.containsKey(idOf(LEFT_OVER))) {
      add(LEFT_OVER, PopulationRole.NONE, new BitSet());
    }
    give(idOf(LEFT_OVER), moved);
  }

  /** Gives a whole biological population another role, and that role's name. */
  public void confirm(String id, PopulationRole role) {
    FoundPopulation was = current.get(id);
    // One that a gate's role made is gone again when the gate is.
    if (was != null && was.role() != role) {
      current.put(id, new FoundPopulation(freeName(usualName(role)), role, was.events()));
    }
  }

  /** The suspect populations that still hold more than the stragglers of a person's lasso. */
  public List<BitSet> unsettled(int fewest) {
    List<FoundPopulation> now = List.copyOf(current.values());
    List<BitSet> left = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      int had = found.get(i).events().cardinality();
      FoundPopulation suspect = now.get(i);
      if (suspect.role() == PopulationRole.SUSPECT
          && suspect.events().cardinality() >= Math.min(had, Math.max(fewest, had / 10))) {
        left.add(suspect.events());
      }
    }
    return left;
  }

  public List<Population> populations() {
    List<Population> nodes = new ArrayList<>();
    BitSet all = new BitSet();
    all.set(0, sample.events());
    Gates gates = sample.gates();
    nodes.add(step("All events", "", all));
    // A cell that a person or the search counts has passed the earlier gates too.
    nodes.add(step("Stable flow", Population.ALL, EventSets.either(gates.stable(), leukocytes)));
    nodes.add(step("Singlets", Population.STABLE, EventSets.either(gates.singlets(), leukocytes)));
    nodes.add(step("Viable", Population.SINGLETS, EventSets.either(gates.viable(), leukocytes)));
    nodes.add(
        new Population(
            Population.LEUKOCYTES,
            "Leukocytes",
            Population.VIABLE,
            PopulationRole.DENOMINATOR,
            Basis.STEP,
            leukocytes));
    List<Population> bCells = under(Population.B_CELLS, leukocytes);
    List<Population> others = under(Population.LYMPHOCYTES, leukocytes);
    BitSet bLineage = EventSets.union(bCells.stream().map(Population::events));
    BitSet rest = EventSets.union(others.stream().map(Population::events));
    nodes.add(step("Lymphocytes", Population.LEUKOCYTES, EventSets.either(bLineage, rest)));
    nodes.add(step("B cells", Population.LYMPHOCYTES, bLineage));
    nodes.addAll(bCells);
    nodes.addAll(others);
    nodes.addAll(under(Population.LEUKOCYTES, leukocytes));
    nodes.addAll(under(Population.ALL, all));
    return nodes;
  }

  private List<Population> under(String parent, BitSet within) {
    return current.entrySet().stream()
        .filter(each -> parentOf(each.getValue().role()).equals(parent))
        .map(
            each ->
                new Population(
                    each.getKey(),
                    each.getValue().name(),
                    parent,
                    each.getValue().role(),
                    Basis.FOUND,
                    EventSets.both(each.getValue().events(), within)))
        .sorted(Comparator.comparing(Population::role))
        .toList();
  }

  private static String parentOf(PopulationRole role) {
    return switch (role) {
      case CLL, SUSPECT, OTHER_CLONE, NORMAL_B, NONE -> Population.B_CELLS;
      case T_CELLS, OTHER_LYMPHOCYTES -> Population.LYMPHOCYTES;
      case MYELOID, DENOMINATOR -> Population.LEUKOCYTES;
      case ARTEFACT -> Population.ALL;
    };
  }

  private static String usualName(PopulationRole role) {
    return switch (role) {
      case CLL -> FoundPopulation.CLL;
      case OTHER_CLONE -> FoundPopulation.OTHER_CLONE;
      case NORMAL_B -> FoundPopulation.NORMAL_B;
      case ARTEFACT -> "Artefacts";
      default ->
          throw new IllegalArgumentException(
              "Cells can be called CLL, another clone, normal B cells or an artefact.");
    };
  }

  private static Population step(String name, String parent, BitSet events) {
    return new Population(idOf(name), name, parent, PopulationRole.NONE, Basis.STEP, events);
  }

  private void add(String wanted, PopulationRole role, BitSet events) {
    String name = freeName(wanted);
    current.put(idOf(name), new FoundPopulation(name, role, events));
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int number = 2; taken(name); number++) {
      name = wanted + " " + number;
    }
    return name;
  }

  private boolean taken(String name) {
    return current.containsKey(idOf(name))
        || current.values().stream().anyMatch(each -> each.name().equals(name));
  }

  private static String idOf(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
  }

  private PopulationRole roleOf(String id) {
    FoundPopulation population = current.get(id);
    return population == null ? PopulationRole.NONE : population.role();
  }

  private BitSet members(Predicate<FoundPopulation> wanted) {
    return EventSets.union(current.values().stream().filter(wanted).map(FoundPopulation::events));
  }

  private void take(BitSet events) {
    current.replaceAll(
        (_, was) ->
            new FoundPopulation(was.name(), was.role(), EventSets.without(was.events(), events)));
  }

  private void give(String id, BitSet events) {
    current.computeIfPresent(
        id,
        (_, was) ->
            new FoundPopulation(was.name(), was.role(), EventSets.either(was.events(), events)));
  }

  private BitSet own(BitSet events) {
    if (events.length() > sample.events()) {
      throw new IllegalArgumentException("An edit names events that the sample does not have.");
    }
    return events;
  }
}
