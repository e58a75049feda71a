package org.residua.engine.gate;

/**
 * One side of a rectangle. Scales only ever rise, so its ends are turned into values once, to the
 * last bit, and no event needs scaling.
 */
final class RangeSieve implements Sieve {
  private static final int LARGEST = Float.floatToRawIntBits(Float.MAX_VALUE);
  private static final int INFINITE = LARGEST + 1;

  private final float[] values;
  private final long least;
  private final long beyond;

  RangeSieve(Rectangle.Side side, float[] values) {
    this.values = values;
    least = firstAt(side.dimension(), side.min());
    beyond =
        side.max() == Double.POSITIVE_INFINITY
            ? INFINITE + 1L
            : Math.min(INFINITE, firstAt(side.dimension(), side.max()));
  }

  /** The rank of the smallest value whose place is at least the given one. */
  private static long firstAt(Dimension dimension, double place) {
    if (dimension.place(-Float.MAX_VALUE) >= place) {
      return -INFINITE;
    }
    long below = -LARGEST;
    long reached = INFINITE;
    while (reached - below > 1) {
      int middle = (int) ((below + reached) / 2);
      float value = Math.copySign(Float.intBitsToFloat(Math.abs(middle)), middle);
      if (dimension.place(value) >= place) {
        reached = middle;
      } else {
        below = middle;
      }
    }
    return reached;
  }

  @Override
  public long keep(int first, long events) {
    long kept = 0;
    for (long left = events; left != 0; left &= left - 1) {
      int bits = Float.floatToRawIntBits(values[first + Long.numberOfTrailingZeros(left)]);
      // Ranks rise with the values, both zeros share one, and NaN lies beyond the infinities.
      int rank = ((bits & Integer.MAX_VALUE) ^ (bits >> 31)) - (bits >> 31);
      kept |= left & -left & ((~(rank - least) & (rank - beyond)) >> 63);
    }
    return kept;
  }
}
