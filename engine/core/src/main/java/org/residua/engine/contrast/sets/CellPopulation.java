package org.residua.engine.contrast.sets;

/** Which cells of a sample are contrasted. */
public enum CellPopulation {
  B_LINEAGE("B lineage", "B-lineage cells"),
  LEUKOCYTES("Leukocytes", "leukocytes");

  private final String title;
  private final String members;

  CellPopulation(String title, String members) {
    this.title = title;
    this.members = members;
  }

  public String title() {
    return title;
  }

  /** What follows a count of them. */
  public String members() {
    return members;
  }
}
