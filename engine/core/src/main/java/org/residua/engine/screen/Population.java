package org.residua.engine.screen;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A population that screening found.
 *
 * @param phenotype against normal B cells; empty for normal populations
 * @param lightChain such as "kappa-restricted", or empty if the panel cannot tell
 */
public record Population(Kind kind, int cells, List<Expression> phenotype, String lightChain) {
  /** Stored records hold these names. */
  public enum Kind {
    CLL("CLL clone"),
    ABNORMAL_B("Abnormal B-cell population, not typical of CLL"),
    NORMAL_B("Normal B cells"),
    B_PRECURSORS("B precursors and plasmablasts"),
    T_CELLS("T cells"),
    OTHER_LYMPHOCYTES("Other lymphocytes"),
    MYELOID("Granulocytes and monocytes");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** A marker's level in a word. Stored records hold these names. */
  public enum Level {
    NEGATIVE,
    DIM,
    POSITIVE,
    BRIGHT
  }

  /**
   * One marker of a population.
   *
   * @param shift its median less that of normal B cells, in model units (about 2.3 a decade)
   */
  public record Expression(String marker, Level level, double shift) {
    /** As in "CD20 dim". */
    public String words() {
      return marker + " " + level.name().toLowerCase(Locale.ROOT);
    }

    /** Whether it differs from normal B cells by more than staining does. */
    public boolean setsApart() {
      return Math.abs(shift) > 0.7;
    }
  }

  public Population {
    phenotype = List.copyOf(phenotype);
  }

  /** As in "CD19 positive, CD5 positive, CD20 dim; kappa-restricted". */
  public String description() {
    String markers = phenotype.stream().map(Expression::words).collect(Collectors.joining(", "));
    return lightChain.isEmpty() ? markers : markers + "; " + lightChain;
  }
}
