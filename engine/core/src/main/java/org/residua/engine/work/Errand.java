package org.residua.engine.work;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.residua.fcs.OwnThread;

/** Makes work that reports no progress, such as reading a large file, quick to cancel. */
public final class Errand {
  private static final long REPORT_MILLIS = 100;

  private Errand() {}

  /**
   * Waits for work that is safe to abandon, and reports meanwhile.
   *
   * @throws CancellationException if a report does; the work is left to end unseen
   */
  public static <T> T await(Supplier<T> work, Runnable report) {
    CompletableFuture<T> result = OwnThread.supply(work);
    while (!result
        .handle((_, _) -> true)
        .completeOnTimeout(false, REPORT_MILLIS, TimeUnit.MILLISECONDS)
        .join()) {
      report.run();
    }
    if (result.isCompletedExceptionally()) {
      if (result.exceptionNow() instanceof Error error) {
        throw error;
      }
      if (result.exceptionNow() instanceof RuntimeException failure) {
        throw failure;
      }
    }
    return result.join();
  }
}
