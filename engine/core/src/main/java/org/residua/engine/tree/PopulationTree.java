package org.residua.engine.tree;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A tube's populations. Counts and phenotypes come from their events, so they follow edits. */
public final class PopulationTree {
  private final List<Population> populations;
  private final Map<String, String> problems;
  private final Phenotyper phenotyper;

  PopulationTree(
      List<Population> populations, Map<String, String> problems, Phenotyper phenotyper) {
    this.problems = problems;
    this.populations = List.copyOf(populations);
    this.phenotyper = phenotyper;
  }

  /** Every population, each straight after its parent or an elder sibling's descendants. */
  public List<Population> populations() {
    return populations;
  }

  public Optional<Population> find(String id) {
    return populations.stream().filter(each -> each.id().equals(id)).findFirst();
  }

  /** A population's events; none, if this tube lacks it. Callers must not change the set. */
  public BitSet events(String id) {
    return find(id).map(Population::events).orElseGet(BitSet::new);
  }

  /** The events of all biological populations with a role. */
  public BitSet events(PopulationRole role) {
    return EventSets.union(with(role).stream().map(Population::events));
  }

  /** The biological populations that have cells, which share none: clones first. */
  public List<Population> biological() {
    return biological(_ -> true);
  }

  /** Those with one role. */
  public List<Population> with(PopulationRole role) {
    return biological(each -> each.role() == role);
  }

  /** Why a gate could not be applied to this tube. It must then not be shown as an empty one. */
  public Optional<String> problem(String id) {
    return Optional.ofNullable(problems.get(id));
  }

  /** A population's share of its parent, in percent; NaN if that is empty or there is none. */
  public double percentOfParent(Population population) {
    BitSet parent = events(population.parent());
    return problems.containsKey(population.id())
        ? Double.NaN
        : 100.0 * population.cells() / (parent.isEmpty() ? Double.NaN : parent.cardinality());
  }

  /** How many populations lie above one. */
  public int depth(Population population) {
    return find(population.parent()).map(parent -> 1 + depth(parent)).orElse(0);
  }

  /** The names from the top down to a population, joined by slashes. */
  public String path(Population population) {
    return find(population.parent()).map(parent -> path(parent) + "/").orElse("")
        + population.name();
  }

  public Immunophenotype phenotype(Population population) {
    return phenotyper.of(population.events());
  }

  /** The biological populations, with a phenotype for those that are abnormal. */
  public List<PopulationSummary> summaries() {
    return biological().stream()
        .map(
            each ->
                new PopulationSummary(
                    each.name(),
                    each.role(),
                    each.cells(),
                    each.role().abnormal() ? phenotype(each) : Immunophenotype.NONE))
        .toList();
  }

  private List<Population> biological(Predicate<Population> wanted) {
    return populations.stream()
        .filter(each -> each.basis() == Population.Basis.FOUND && !each.events().isEmpty())
        .filter(wanted)
        .sorted(Comparator.comparing(Population::role))
        .toList();
  }
}
