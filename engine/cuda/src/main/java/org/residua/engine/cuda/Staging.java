package org.residua.engine.cuda;

/**
 * Shares out the host buffer that copies pass through. CUDA does not promise that an asynchronous
 * copy has read its source by the time it returns, so a place is used again only after a wait.
 */
final class Staging {
  static final int FLOATS = 262_144;

  private final Runnable synchronize;
  private int used;

  /** Takes what waits for every copy so far. */
  Staging(Runnable synchronize) {
    this.synchronize = synchronize;
  }

  /** Where {@code count} floats, at most {@link #FLOATS}, lie clear of every unfinished copy. */
  int reserve(int count) {
    if (count > FLOATS - used) {
      drain();
    }
    used += count;
    return used - count;
  }

  /** Waits for every copy, after which the whole buffer is free. */
  void drain() {
    synchronize.run();
    used = 0;
  }
}
