package org.residua.engine.tree;

/** A biological population without its events, as tables and stored headers give it. */
public record PopulationSummary(
    String name, PopulationRole role, int cells, Immunophenotype phenotype) {}
