package org.residua.engine.prepare;

import java.util.BitSet;

/**
 * One acquisition of a merged sample. It may have been stained, or read, unlike the others.
 *
 * @param events its rows in the sample; callers must not change the set
 * @param lymphocytes its own, with T cells as rows of the sample
 */
public record TubeRun(BitSet events, Lymphocytes lymphocytes) {}
