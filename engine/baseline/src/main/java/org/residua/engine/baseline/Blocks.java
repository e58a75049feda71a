package org.residua.engine.baseline;

import org.residua.engine.work.Chunks;
import org.residua.engine.work.Progress;

/** Slow work on many rows: in parallel, but reporting from the caller's thread between blocks. */
final class Blocks {
  private static final int BLOCK = 4096;

  private Blocks() {}

  static void forEach(int rows, String stage, Progress progress, Chunks.Span span) {
    for (int block = 0; block < rows; block += BLOCK) {
      progress.report(stage, (double) block / rows);
      int start = block;
      Chunks.forEach(
          Math.min(BLOCK, rows - start), 64, (from, to) -> span.run(start + from, start + to));
    }
  }
}
