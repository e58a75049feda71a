package org.residua.engine.tree;

import java.util.BitSet;
import org.residua.engine.gate.Gate;

/**
 * One node of the tree, as it stands after every edit.
 *
 * @param id stays the same through edits; an automatic population's is the same in every tube
 * @param parent the id of the population that holds all of its events; empty for the root
 * @param events callers must not change the set
 */
public record Population(
    String id, String name, String parent, PopulationRole role, Basis basis, BitSet events) {
  public static final String ALL = "all-events";
  public static final String STABLE = "stable-flow";
  public static final String SINGLETS = "singlets";
  public static final String VIABLE = "viable";
  public static final String LEUKOCYTES = "leukocytes";
  public static final String LYMPHOCYTES = "lymphocytes";
  public static final String B_CELLS = "b-cells";

  /** How a population is defined. */
  public enum Basis {
    /** An automatic gate, or the populations below it taken together. */
    STEP,
    /** A biological population: found by the search, with any cells that a person moved. */
    FOUND,
    /** A shape, or a Boolean of other populations. */
    DRAWN
  }

  /** The id of the population that a gate lies under. */
  public static String parentOf(Gate gate) {
    return gate.parent().equals(Gate.ALL_EVENTS) ? ALL : gate.parent();
  }

  public int cells() {
    return events.cardinality();
  }
}
