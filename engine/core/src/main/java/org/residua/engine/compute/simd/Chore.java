package org.residua.engine.compute.simd;

import org.residua.engine.work.Chunks;

/** An operation's work: {@code total} features or rows, cut into independent pieces. */
record Chore(int total, int size, Chunks.Span span) {
  int pieces() {
    return Math.max(1, Math.ceilDiv(total, size));
  }

  void run(int piece) {
    span.run(piece * size, Math.min(total, (piece + 1) * size));
  }
}
