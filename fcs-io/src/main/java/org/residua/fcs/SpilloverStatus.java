package org.residua.fcs;

import java.util.Locale;

/** Whether a table has a compensation matrix, and if it can be used. */
public enum SpilloverStatus {
  NONE,
  /** The values are uncompensated, and the matrix is there to be applied. */
  OK,
  /** The matrix changes nothing. */
  IDENTITY,
  /** The instrument, an analysis program or this one has compensated the values. */
  ALREADY_APPLIED,
  MALFORMED,
  UNKNOWN_CHANNELS,
  SINGULAR;

  /** There is a matrix that cannot be used, so the values stay uncompensated. */
  public boolean unusable() {
    return this == MALFORMED || this == UNKNOWN_CHANNELS || this == SINGULAR;
  }

  /** As in {@code already-applied}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
