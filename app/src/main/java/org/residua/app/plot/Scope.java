package org.residua.app.plot;

/** Which events a plot holds, from the widest to the narrowest. */
public enum Scope {
  ALL("All events"),
  LEUKOCYTES("Leukocytes"),
  B_CELLS("B cells");

  private final String title;

  Scope(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
