package org.residua.engine.simulate;

/** What the simulator can stain. */
public enum Antigen {
  CD19("CD19", 0.20),
  CD20("CD20", 0.25),
  CD5("CD5", 0.25),
  CD43("CD43", 0.23),
  CD79B("CD79b", 0.27),
  CD81("CD81", 0.22),
  CD22("CD22", 0.23),
  CD3("CD3", 0.20),
  CD45("CD45", 0.20),
  CD38("CD38", 0.30),
  CD200("CD200", 0.25),
  ROR1("ROR1", 0.26),
  CD10("CD10", 0.25),
  KAPPA("Kappa", 0.27),
  LAMBDA("Lambda", 0.27),
  VIABILITY("Viability", 0.25);

  private final String label;
  private final double cellSpread;

  Antigen(String label, double cellSpread) {
    this.label = label;
    this.cellSpread = cellSpread;
  }

  public String label() {
    return label;
  }

  /** The standard deviation among the cells of one population, in log10. */
  double cellSpread() {
    return cellSpread;
  }
}
