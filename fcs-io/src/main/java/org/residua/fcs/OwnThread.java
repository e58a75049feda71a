package org.residua.fcs;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Work on a thread of its own. It may wait for a disk without holding up the common pool's
 * arithmetic, and it does not keep the program alive if nobody wants its result.
 */
public final class OwnThread {
  private OwnThread() {}

  public static void start(Runnable work) {
    Thread.ofPlatform().daemon().start(work);
  }

  public static <T> CompletableFuture<T> supply(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, OwnThread::start);
  }
}
