package org.residua.engine.screen;

/** What a population among the candidates is taken for. */
public enum Verdict {
  CLL,
  /** B lineage, and neither CLL nor anything normal. */
  ABNORMAL,
  NORMAL_B,
  /** Haematogones or plasmablasts. */
  PRECURSOR,
  /** Not B lineage, or debris, doublets or dead cells. */
  OTHER;

  public boolean suspect() {
    return this == CLL || this == ABNORMAL;
  }
}
