package org.residua.fcs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells whether two files hold the same cells, as a copy, a conversion, a gated export or a merged
 * file and its part do. Pooling them would claim a detection limit that was never reached.
 */
public final class Overlap {
  private static final int PROBES = 64;

  private Overlap() {}

  /** Whether most of the smaller table's events, by an even sample, are in the larger one. */
  public static boolean between(EventTable one, EventTable other) {
    EventTable small = one.events() <= other.events() ? one : other;
    EventTable large = one.events() <= other.events() ? other : one;
    // Compensating one of the two changes its fluorescence, but never its scatter.
    boolean comparable = small.spillover().isPresent() == large.spillover().isPresent();
    List<float[]> sought = new ArrayList<>();
    List<float[]> held = new ArrayList<>();
    for (int channel = 0; channel < small.channels().size(); channel++) {
      int match = large.indexOf(small.channels().get(channel).name()).orElse(-1);
      boolean measured =
          switch (small.kind(channel)) {
            case FORWARD_SCATTER, SIDE_SCATTER -> true;
            case FLUORESCENCE -> comparable;
            case TIME, BOOKKEEPING -> false;
          };
      if (measured && match >= 0) {
        sought.add(small.column(channel));
        held.add(large.column(match));
      }
    }
    int[] probes =
        IntStream.range(0, Math.min(PROBES, small.events()))
            .map(i -> (int) ((long) i * small.events() / Math.min(PROBES, small.events())))
            .toArray();
    return sought.size() > 1 && 2 * found(probes, sought, held) > probes.length;
  }

  private static int found(int[] probes, List<float[]> sought, List<float[]> held) {
    float[] firsts = new float[probes.length];
    for (int i = 0; i < probes.length; i++) {
      firsts[i] = sought.getFirst()[probes[i]];
    }
    Arrays.sort(firsts);
    BitSet found = new BitSet();
    float[] first = held.getFirst();
    for (int row = 0; row < first.length; row++) {
      if (Arrays.binarySearch(firsts, first[row]) >= 0) {
        for (int probe : probes) {
          if (same(sought, probe, held, row)) {
            found.set(probe);
          }
        }
      }
    }
    return found.cardinality();
  }

  private static boolean same(List<float[]> sought, int probe, List<float[]> held, int row) {
    for (int column = 0; column < sought.size(); column++) {
      if (sought.get(column)[probe] != held.get(column)[row]) {
        return false;
      }
    }
    return true;
  }
}
