package org.residua.engine.compute;

import java.util.List;

/** One fused operation, as a value. Every device implements all of them. */
public sealed interface Op permits LayerOp, LatentOp, BatchOp {
  /** What it only reads. */
  List<Matrix> reads();

  /** What it writes, and may also read. */
  List<Matrix> writes();
}
