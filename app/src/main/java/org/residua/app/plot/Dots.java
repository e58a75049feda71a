package org.residua.app.plot;

import java.util.BitSet;

/**
 * One population on a scatter plot. The columns and the set are shared, never copied or changed.
 *
 * @param name for the legend; empty to leave it out
 * @param rows which rows of the columns belong to it
 */
public record Dots(String name, float[] x, float[] y, BitSet rows, Ink role, Style style) {
  /** How the events of a population are painted. */
  public enum Style {
    /** One pixel each, in the full colour. */
    PLAIN,
    /** One pixel each, stronger where they crowd. */
    SHADED,
    /** One pixel each, coloured by density alone. */
    DENSITY,
    /** The fewer they are, the larger. */
    RARE
  }

  /** Every row of the columns. */
  public Dots(String name, float[] x, float[] y, Ink role, Style style) {
    this(name, x, y, all(x.length), role, style);
  }

  public static BitSet all(int rows) {
    BitSet all = new BitSet(rows);
    all.set(0, rows);
    return all;
  }
}
