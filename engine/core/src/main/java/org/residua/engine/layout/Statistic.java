package org.residua.engine.layout;

import java.util.List;

/** A column of the table of statistics. Stored templates hold these names. */
public enum Statistic {
  COUNT("Count"),
  OF_PARENT("% of parent"),
  OF_LEUKOCYTES("% of leukocytes"),
  OF_B_CELLS("% of B cells"),
  PER_MICROLITRE("Cells/µL"),
  KAPPA_TO_LAMBDA("Kappa:lambda"),
  MEDIAN("Median"),
  MEAN("Mean"),
  ROBUST_CV("Robust CV %");

  public static final List<Statistic> USUAL =
      List.of(COUNT, OF_PARENT, OF_LEUKOCYTES, OF_B_CELLS, PER_MICROLITRE, KAPPA_TO_LAMBDA, MEDIAN);

  private final String title;

  Statistic(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Whether there is one for each channel. */
  public boolean byChannel() {
    return compareTo(MEDIAN) >= 0;
  }
}
