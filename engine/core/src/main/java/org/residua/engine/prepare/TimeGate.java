package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;

/** Drops stretches of an acquisition in which the signals shifted or the flow stalled or surged. */
final class TimeGate {
  private static final int LEAST_PER_STRETCH = 500;
  private static final int MOST_STRETCHES = 400;
  private static final int LEAST_STRETCHES = 20;

  /** A mean rank that moves this far is a shift of a third of a standard deviation. */
  private static final double LEAST_SHIFT = 0.09;

  /** The standard deviation of one event's quartile, on a scale from 0 to 1. */
  private static final double RANK_SPREAD = 0.373;

  private static final double RATE_FACTOR = 3.5;

  private final short[] stretchOf;
  private final int[] events;
  private final double[] durations;

  /** The stretches in which the clock stood still, so that they have no rate. */
  private final BitSet stopped = new BitSet();

  /** Cuts the acquisition into stretches of equal counts, by time and then by row. */
  private TimeGate(float[] time, int stretches) {
    int[] order = byTime(time);
    stretchOf = new short[time.length];
    events = new int[stretches];
    durations = new double[stretches];
    for (int stretch = 0; stretch < stretches; stretch++) {
      int from = (int) ((long) stretch * time.length / stretches);
      int to = (int) ((stretch + 1L) * time.length / stretches);
      for (int i = from; i < to; i++) {
        stretchOf[order[i]] = (short) stretch;
      }
      events[stretch] = to - from;
      float first = time[order[from]];
      float middle = time[order[(from + to) / 2]];
      float last = time[order[Math.min(to, time.length - 1)]];
      durations[stretch] = last - first;
      if (first == middle || middle == last) {
        // The clock makes up the lost time in one jump, which may fall in the next stretch.
        stopped.set(Math.max(0, stretch - 1), stretch + 2);
      }
    }
  }

  /** Why the flow cannot be judged from these times, if it cannot. */
  static Optional<String> obstacle(float[] time) {
    if (time.length < LEAST_STRETCHES * LEAST_PER_STRETCH) {
      return Optional.of("too few events");
    }
    return Optional.of("the clock did not run")
        .filter(_ -> IntStream.range(1, time.length).allMatch(event -> time[event] == time[0]));
  }

  /** The events acquired while the flow was stable. There is no {@link #obstacle}. */
  static BitSet stable(float[] time, List<float[]> signals) {
    int stretches = Math.min(MOST_STRETCHES, time.length / LEAST_PER_STRETCH);
    TimeGate gate = new TimeGate(time, stretches);
    BitSet unstable = gate.oddRates();
    signals.parallelStream().map(gate::shifted).toList().forEach(unstable::or);
    // Trouble seldom starts and ends on a stretch's edge.
    BitSet dropped =
        Columns.select(stretches, s -> !unstable.get(Math.max(0, s - 1), s + 2).isEmpty());
    return Columns.select(time.length, event -> !dropped.get(gate.stretchOf[event]));
  }

  private static int[] byTime(float[] time) {
    int rising = 1;
    while (rising < time.length && time[rising] >= time[rising - 1]) {
      rising++;
    }
    if (rising == time.length) {
      return Columns.all(time.length);
    }
    long[] keys = new long[time.length];
    for (int event = 0; event < time.length; event++) {
      int bits = Float.floatToIntBits(time[event]);
      keys[event] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | event;
    }
    Arrays.parallelSort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }

  private BitSet shifted(float[] signal) {
    double[] quartiles = Columns.quantiles(signal, 0.25, 0.5, 0.75);
    int[] sums = new int[events.length];
    for (int event = 0; event < signal.length; event++) {
      float value = signal[event];
      sums[stretchOf[event]] +=
          (value > quartiles[0] ? 1 : 0)
              + (value > quartiles[1] ? 1 : 0)
              + (value > quartiles[2] ? 1 : 0);
    }
    double[] ranks = new double[events.length];
    Arrays.setAll(ranks, s -> sums[s] / 3.0 / events[s]);
    double usual = Columns.median(ranks);
    return Columns.select(
        events.length,
        s ->
            Math.abs(ranks[s] - usual)
                > Math.max(LEAST_SHIFT, 5.5 * RANK_SPREAD / Math.sqrt(events[s])));
  }

  private BitSet oddRates() {
    int[] timed = Columns.filter(Columns.all(events.length), s -> !stopped.get(s));
    double usual = Columns.median(Arrays.stream(timed).mapToDouble(s -> durations[s]).toArray());
    BitSet odd =
        Columns.select(
            events.length,
            s ->
                !stopped.get(s)
                    && (durations[s] < usual / RATE_FACTOR || durations[s] > usual * RATE_FACTOR));
    // A long stretch at another rate is the operator's choice, and harmless if signals hold.
    return odd.cardinality() > events.length / 5 ? new BitSet() : odd;
  }
}
