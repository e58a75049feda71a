package org.residua.engine.spillover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Gives each control a detector of its own, so that the product of their signals is greatest. That
 * holds whatever the voltages, even where a dye is brighter in a neighbour's detector than in its
 * own.
 */
final class DetectorMatch {
  private static final double FAINTEST = 1e-4;

  private final double[][] cost;
  private final double[] controlPrice;
  private final double[] detectorPrice;

  /** For each detector, its control or -1. */
  private final int[] holder;

  private DetectorMatch(double[][] spectra) {
    cost = Arrays.stream(spectra).map(DetectorMatch::costs).toArray(double[][]::new);
    controlPrice = new double[spectra.length];
    detectorPrice = new double[spectra[0].length];
    holder = new int[detectorPrice.length];
    Arrays.fill(holder, -1);
  }

  private static double[] costs(double[] spectrum) {
    double peak = Arrays.stream(spectrum).max().orElseThrow();
    return Arrays.stream(spectrum)
        .map(light -> -Math.log(light > FAINTEST * peak && peak > 0 ? light / peak : FAINTEST))
        .toArray();
  }

  /**
   * For each detector, its control or -1, by the Hungarian method. There must be enough detectors.
   */
  static int[] of(double[][] spectra) {
    DetectorMatch match = new DetectorMatch(spectra);
    IntStream.range(0, spectra.length).forEach(match::place);
    return match.holder;
  }

  /** Follows the cheapest chain of displaced controls that ends at a free detector. */
  private void place(int newcomer) {
    double[] distance = new double[holder.length];
    Arrays.fill(distance, Double.POSITIVE_INFINITY);
    int[] via = new int[holder.length];
    BitSet reached = new BitSet();
    int last = -1;
    for (int control = newcomer; control >= 0; control = holder[last]) {
      int nearest = -1;
      for (int d = reached.nextClearBit(0); d < holder.length; d = reached.nextClearBit(d + 1)) {
        double step =
            (last < 0 ? 0 : distance[last])
                + cost[control][d]
                - controlPrice[control]
                - detectorPrice[d];
        if (step < distance[d]) {
          distance[d] = step;
          via[d] = last;
        }
        nearest = nearest < 0 || distance[d] < distance[nearest] ? d : nearest;
      }
      reached.set(nearest);
      last = nearest;
    }
    double whole = distance[last];
    controlPrice[newcomer] += whole;
    reached.stream()
        .filter(d -> holder[d] >= 0)
        .forEach(
            d -> {
              controlPrice[holder[d]] += whole - distance[d];
              detectorPrice[d] -= whole - distance[d];
            });
    for (int d = last; d >= 0; d = via[d]) {
      holder[d] = via[d] < 0 ? newcomer : holder[via[d]];
    }
  }
}
