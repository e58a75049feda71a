package org.residua.engine.result;

import java.util.Arrays;
import java.util.Locale;

/** The answer for one sample. */
public enum Category {
  DETECTED,
  DETECTED_BELOW_LLOQ,
  NOT_DETECTED,
  INSUFFICIENT_CELLS,
  NEEDS_REVIEW,
  NOT_EVALUABLE,
  /** No CLL, but another B-cell clone. It is never an all-clear. */
  OTHER_CLONE;

  /** As in {@code detected-below-lloq}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Category parse(String id) {
    return Arrays.stream(values())
        .filter(category -> category.id().equalsIgnoreCase(id.strip()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no category " + id));
  }

  /** Whether CLL was found, quantifiable or not. */
  public boolean detected() {
    return this == DETECTED || this == DETECTED_BELOW_LLOQ;
  }

  /** Whether the counts gave this answer, so that they may be quoted with it. */
  public boolean counted() {
    return this != NEEDS_REVIEW && this != NOT_EVALUABLE;
  }
}
