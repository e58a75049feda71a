package org.residua.app.records.identity;

import java.time.Duration;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the first file of a case says about its run.
 *
 * @param panel a key of its channels and their labels, which must be equal for files to be pooled
 */
public record Acquisition(
    String fileName,
    String panel,
    String cytometer,
    @Nullable LocalDateTime time,
    boolean simulated) {
  private static final Duration SHELF_LIFE = Duration.ofDays(4);

  /** Whether both runs can be of one draw. An accession that was reused must not join visits. */
  public boolean near(Acquisition other) {
    return time == null
        || other.time == null
        || Duration.between(time, other.time).abs().compareTo(SHELF_LIFE) <= 0;
  }
}
