package org.residua.engine.statistics;

import java.util.Arrays;

/**
 * A channel's events, grouped into bins of rising value and about equal size. A population's count
 * in each bin says which bin holds a percentile, so only that bin is ever sorted or searched.
 */
final class RankedChannel {
  private static final int KEY_BITS = 18;
  private static final int MOST_BINS = 4_096;

  /** The percentiles that lie one standard deviation from the middle of a normal distribution. */
  private static final double LOW = 0.1587;

  private static final double HIGH = 0.8413;

  private final float[] values;
  private final char[] binOfKey = new char[1 << KEY_BITS];
  private final int[] starts;
  private final int[] rows;
  private final boolean[] sorted;

  /** One population's events by bin, and the sum of their values. */
  static final class Tally {
    private final int[] counts;
    private double sum;

    private Tally(int bins) {
      counts = new int[bins];
    }
  }

  RankedChannel(float[] values) {
    this.values = values;
    int[] counts = new int[binOfKey.length];
    for (float value : values) {
      counts[key(value)]++;
    }
    int size = Math.max(16, Math.ceilDiv(values.length, MOST_BINS - 1));
    int[] bounds = new int[MOST_BINS + 1];
    int bin = 0;
    int seen = 0;
    for (int key = 0; key < counts.length; key++) {
      if (seen - bounds[bin] >= size) {
        bounds[++bin] = seen;
      }
      binOfKey[key] = (char) bin;
      seen += counts[key];
    }
    bounds[bin + 1] = seen;
    starts = Arrays.copyOf(bounds, bin + 2);
    sorted = new boolean[bin + 1];
    rows = new int[values.length];
    for (int row = 0; row < values.length; row++) {
      rows[bounds[binOfKey[key(values[row])]]++] = row;
    }
  }

  /** A float's bits, rearranged to rise with its value. */
  private static int rank(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
  }

  private static int key(float value) {
    return (rank(value) >> (Integer.SIZE - KEY_BITS)) + (1 << (KEY_BITS - 1));
  }

  Tally emptyTally() {
    return new Tally(sorted.length);
  }

  /** Adds events to a tally, or with a sign of -1 takes them out. */
  void count(Tally tally, int[] events, int sign) {
    int[] counts = tally.counts;
    double sum = 0;
    for (int row : events) {
      float value = values[row];
      counts[binOfKey[key(value)]] += sign;
      sum += value;
    }
    tally.sum += sign * sum;
  }

  /** Describes the population whose tally this is, given as the words of its bit set. */
  Intensity describe(Tally tally, long[] members, int count) {
    if (count == 0) {
      return Intensity.NONE;
    }
    Walk walk = new Walk(tally.counts, members);
    double low = walk.percentile(LOW, count);
    double median = walk.percentile(0.5, count);
    double high = walk.percentile(HIGH, count);
    double cv = median > 0 ? 50 * (high - low) / median : Double.NaN;
    return new Intensity(median, tally.sum / count, cv);
  }

  /** Finds a population's events by their order, moving from bin to bin. */
  private final class Walk {
    private final int[] counts;
    private final long[] members;
    private int bin;
    private int passed;

    Walk(int[] counts, long[] members) {
      this.counts = counts;
      this.members = members;
    }

    /** Between the two nearest events, as NumPy and R do. */
    double percentile(double share, int count) {
      double place = share * (count - 1);
      int below = (int) place;
      double value = at(below);
      return place > below ? value + (place - below) * (at(below + 1) - value) : value;
    }

    private float at(int order) {
      while (order < passed) {
        passed -= counts[--bin];
      }
      while (order >= passed + counts[bin]) {
        passed += counts[bin++];
      }
      sort(bin);
      int next = starts[bin];
      for (int left = order - passed; left >= 0; next++) {
        left -= (int) (members[rows[next] >> 6] >>> rows[next]) & 1;
      }
      return values[rows[next - 1]];
    }
  }

  private void sort(int bin) {
    if (sorted[bin]) {
      return;
    }
    sorted[bin] = true;
    long[] keyed = new long[starts[bin + 1] - starts[bin]];
    for (int i = 0; i < keyed.length; i++) {
      int row = rows[starts[bin] + i];
      keyed[i] = (long) rank(values[row]) << Integer.SIZE | row;
    }
    Arrays.sort(keyed);
    for (int i = 0; i < keyed.length; i++) {
      rows[starts[bin] + i] = (int) keyed[i];
    }
  }
}
