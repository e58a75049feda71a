package org.residua.app.records.ledger;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Where a case stands in its life. */
public enum CaseState {
  /** Filed, and waiting to be screened. */
  IMPORTED,
  ANALYSED,
  SUBMITTED,
  /** Sent back to the analyst with a note. */
  RETURNED,
  SIGNED,
  /** Signed before, and reopened for a new version. */
  AMENDED,
  VOIDED;

  /** The states in which work remains. */
  public static Set<CaseState> unfinished() {
    return EnumSet.complementOf(EnumSet.of(SIGNED, VOIDED));
  }

  public boolean open() {
    return this != SIGNED && this != VOIDED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
