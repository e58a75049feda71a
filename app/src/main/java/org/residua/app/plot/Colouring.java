package org.residua.app.plot;

/** What the colour of a dot means. */
public enum Colouring {
  POPULATIONS("Populations"),
  DENSITY("Density"),
  /** For a look that the automatic call does not sway. */
  OFF("Colours off");

  private final String title;

  Colouring(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
