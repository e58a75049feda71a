package org.residua.app.records.identity;

import java.util.Optional;

/** When a sample has stood for too long. */
public final class SampleAge {
  private static final int FRESH_DAYS = 2;

  private SampleAge() {}

  /** The caution for a sample that was so old at a step, such as "run" or "received". */
  public static Optional<String> caution(long days, String step) {
    return days > FRESH_DAYS
        ? Optional.of(
            "The sample was "
                + days
                + " days old when it was "
                + step
                + ". Cells are lost after 48 hours.")
        : Optional.empty();
  }
}
