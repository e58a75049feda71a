package org.residua.engine.work;

import java.util.concurrent.CancellationException;

/** Long work reports here, often enough that cancelling takes effect within a second. */
@FunctionalInterface
public interface Progress {
  /** Ignores reports and never cancels. */
  Progress NONE = (_, _) -> {};

  /**
   * Says what is being done and how much of the whole, from 0 to 1, is finished.
   *
   * @throws CancellationException when the caller wants the work stopped
   */
  void report(String stage, double fraction);

  /** The progress of a step that takes up the given span of this work. */
  default Progress part(double from, double to) {
    return (stage, fraction) -> report(stage, from + fraction * (to - from));
  }
}
