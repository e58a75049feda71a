package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.mixture.Columns;

/** Drops stretches of an acquisition in which the signals shifted or the flow stalled or surged. */
final class TimeGate {
  private static final int TICKS = 1 << 16;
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
  private final double[] ticks;

  /** Cuts the acquisition into stretches of about equal counts, by time and not by row. */
  private TimeGate(float[] time, int stretches) {
    double[] ends = Columns.quantiles(time, 0, 1);
    double perTick = (TICKS - 1) / Math.max(ends[1] - ends[0], Double.MIN_NORMAL);
    int[] counts = new int[TICKS];
    for (float moment : time) {
      counts[tick(moment, ends[0], perTick)]++;
    }
    short[] stretchAt = new short[TICKS];
    events = new int[stretches];
    ticks = new double[stretches];
    long before = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      stretchAt[tick] = (short) Math.min(stretches - 1, before * stretches / time.length);
      events[stretchAt[tick]] += counts[tick];
      ticks[stretchAt[tick]]++;
      before += counts[tick];
    }
    stretchOf = new short[time.length];
    for (int event = 0; event < time.length; event++) {
      stretchOf[event] = stretchAt[tick(time[event], ends[0], perTick)];
    }
  }

  /** The events acquired while the flow was stable; all of them if there are too few to tell. */
  static BitSet stable(float[] time, List<float[]> signals) {
    int stretches = Math.min(MOST_STRETCHES, time.length / LEAST_PER_STRETCH);
    if (stretches < LEAST_STRETCHES) {
      return Columns.select(time.length, _ -> true);
    }
    TimeGate gate = new TimeGate(time, stretches);
    BitSet unstable = gate.oddRates();
    signals.parallelStream().map(gate::shifted).toList().forEach(unstable::or);
    // Trouble seldom starts and ends on a stretch's edge.
    BitSet dropped =
        Columns.select(stretches, s -> !unstable.get(Math.max(0, s - 1), s + 2).isEmpty());
    return Columns.select(time.length, event -> !dropped.get(gate.stretchOf[event]));
  }

  private static int tick(float moment, double start, double perTick) {
    return Math.clamp((long) ((moment - start) * perTick), 0, TICKS - 1);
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
    double usual = Columns.median(filled().mapToDouble(s -> sums[s] / 3.0 / events[s]).toArray());
    return Columns.select(
        events.length,
        s ->
            Math.abs(sums[s] / 3.0 / events[s] - usual)
                > Math.max(LEAST_SHIFT, 5.5 * RANK_SPREAD / Math.sqrt(events[s])));
  }

  private BitSet oddRates() {
    double[] rates = new double[events.length];
    Arrays.setAll(rates, s -> events[s] / ticks[s]);
    double usual = Columns.median(filled().mapToDouble(s -> rates[s]).toArray());
    BitSet odd =
        Columns.select(
            events.length,
            s ->
                events[s] > 0
                    && (rates[s] < usual / RATE_FACTOR || rates[s] > usual * RATE_FACTOR));
    // A long stretch at another rate is the operator's choice, and harmless if signals hold.
    return odd.cardinality() > events.length / 5 ? new BitSet() : odd;
  }

  private IntStream filled() {
    return IntStream.range(0, events.length).filter(s -> events[s] > 0);
  }
}
