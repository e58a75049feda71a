package org.residua.engine.tree;

import java.util.BitSet;

/**
 * One biological population, which shares no event with another.
 *
 * @param name such as "Mature B cells"; the tree numbers those that share one
 * @param events rows of the sample, inside the gates or not. Only leukocytes are counted, except in
 *     an artefact. Callers must not change the set
 */
public record FoundPopulation(String name, PopulationRole role, BitSet events) {
  public static final String CLL = "CLL clone";
  public static final String SUSPECT = "Abnormal B cells";
  public static final String OTHER_CLONE = "Other clone";
  public static final String NORMAL_B = "Normal B cells";
}
