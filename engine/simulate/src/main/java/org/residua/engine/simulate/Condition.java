package org.residua.engine.simulate;

/** Where a simulated specimen comes from, and what therapy has done to its normal cells. */
public enum Condition {
  BLOOD,
  /** With haematogones, plasmablasts, immature granulocytes and red-cell precursors. */
  MARROW,
  /** Blood whose B cells are returning, most of them as CD5+ transitional cells. */
  REGENERATING,
  /** Blood with next to no normal B cells, and with CD20 hidden on whatever remains. */
  ANTI_CD20
}
