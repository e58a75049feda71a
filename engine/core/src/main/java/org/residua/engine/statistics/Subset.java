package org.residua.engine.statistics;

import java.util.BitSet;

/**
 * A population to be described, however it was found.
 *
 * @param parent its parent's name
 */
public record Subset(String name, String parent, BitSet events, BitSet parentEvents) {}
