package org.residua.app.report;

/** What the product says about itself. */
public final class Product {
  public static final String NAME = "Residua";
  public static final String VERSION = "1.0.0";

  /** On every report and in the status bar, until a validated lab puts its own in its place. */
  public static final String RESEARCH_USE =
      "For Research Use Only. Not for use in diagnostic procedures.";

  private Product() {}

  public static String nameAndVersion() {
    return NAME + " " + VERSION;
  }
}
