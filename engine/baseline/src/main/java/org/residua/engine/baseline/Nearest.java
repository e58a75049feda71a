package org.residua.engine.baseline;

import java.util.Arrays;

/** Finds a point's nearest rows, again and again, on one thread. */
final class Nearest implements NeighbourIndex.Visitor {
  private static final long NOTHING = (long) Float.floatToIntBits(Float.MAX_VALUE) << 32;

  private final NeighbourIndex index;

  /** A max-heap while searching. A distance's bits lie above its row, so longs order both. */
  private final long[] found;

  /** The index must hold at least {@code count} rows. */
  Nearest(NeighbourIndex index, int count) {
    this.index = index;
    found = new long[count];
  }

  /** Searches. A point that is itself indexed comes first, unless it has a twin. */
  Nearest to(float[] point) {
    Arrays.fill(found, NOTHING);
    index.search(point, this);
    Arrays.sort(found);
    return this;
  }

  int row(int rank) {
    return (int) found[rank];
  }

  float distance(int rank) {
    return (float) Math.sqrt(squared(rank));
  }

  @Override
  public boolean wants(float distance, float lightest) {
    return distance < squared(0);
  }

  @Override
  public void offer(int[] rows, float[] distances) {
    float worst = squared(0);
    for (int i = 0; i < rows.length; i++) {
      if (distances[i] < worst) {
        replaceWorst((long) Float.floatToRawIntBits(distances[i]) << 32 | rows[i]);
        worst = squared(0);
      }
    }
  }

  private float squared(int at) {
    return Float.intBitsToFloat((int) (found[at] >>> 32));
  }

  private void replaceWorst(long entry) {
    int at = 0;
    for (int child = 1; child < found.length; child = 2 * at + 1) {
      if (child + 1 < found.length) {
        child += (int) ((found[child] - found[child + 1]) >>> 63);
      }
      if (found[child] <= entry) {
        break;
      }
      found[at] = found[child];
      at = child;
    }
    found[at] = entry;
  }
}
