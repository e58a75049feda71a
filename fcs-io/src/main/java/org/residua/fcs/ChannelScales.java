package org.residua.fcs;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The scale of single channels. Programs transform the stains that they analyse, and leave scatter
 * and spare detectors as they were; or they store scatter logarithmically too.
 */
public final class ChannelScales {
  /** No arcsinh or log of a 24-bit value gets this far. */
  static final float LARGEST_TRANSFORMED = 20;

  /** A display scale lifts unstained cells at least this far up its axis. */
  static final double LIFTED = 0.08;

  /** Some programs let negative cells run this far past the foot of a display axis. */
  private static final double UNDERSHOOT = 0.1;

  private static final Pattern CLUSTER = Pattern.compile("(?i)CD.?\\d");

  /** Not the "logical" or "logicle" that some exports add to every name. */
  private static final Pattern LOG = Pattern.compile("(?i)log(?!ic)");

  /** The span of an instrument's logarithmic amplifier, and of a logicle axis. */
  private static final double DECADES = 4;

  private static final double LOGICLE_DECADES = 4.5;

  private ChannelScales() {}

  /** A fluorescence channel's scale: the table's, unless its values cannot be on that. */
  public static ValueScale of(EventTable table, int channel) {
    ValueScale shared = table.scale();
    if (shared.isLinear() || table.events() == 0) {
      return shared;
    }
    double most = shared.isDisplay() ? 2.0 * shared.top() : LARGEST_TRANSFORMED;
    return at(table.sortedSample(channel), 0.999) > most ? ValueScale.LINEAR : shared;
  }

  /** For a scatter channel that holds logarithms, the decades in each unit of its values. */
  public static OptionalDouble scatterDecades(EventTable table, int channel) {
    if (table.events() == 0) {
      return OptionalDouble.empty();
    }
    float[] sorted = table.sortedSample(channel);
    Channel own = table.channels().get(channel);
    double low = at(sorted, 0.02);
    double high = at(sorted, 0.98);
    // White cells differ far more than threefold in side scatter, and their logarithms do not.
    boolean narrow = low > 0 && high < 3 * low;
    boolean display = table.scale().isDisplay();
    double most = sorted[sorted.length - 1];
    if (!display && most <= LARGEST_TRANSFORMED) {
      double perUnit = most <= 1.05 ? LOGICLE_DECADES : most <= 5.5 ? 1 : 1 / Math.log(10);
      return narrow && transformed(sorted) ? OptionalDouble.of(perUnit) : OptionalDouble.empty();
    }
    int top = display ? table.scale().top() : most <= 1_024 ? 1_024 : 4_096;
    boolean named = LOG.matcher(own.name() + " " + own.label()).find() && high <= 1.1 * top;
    boolean shaped =
        own.kind() == ChannelKind.SIDE_SCATTER
            && own.pulse() != Pulse.WIDTH
            && narrow
            && low > 0.25 * top
            && high - low > 0.15 * top
            && high <= top;
    // Beside linear stains, a channel called Log has usually been made linear as well.
    return (display ? named || shaped : named && shaped)
        ? OptionalDouble.of(DECADES / top)
        : OptionalDouble.empty();
  }

  /**
   * What the stained channels alone show, if they are plainly not linear.
   *
   * @param wide whether the file's range is so long that noise alone would pass 20
   */
  static Optional<ValueScale> ofStains(EventTable table, boolean wide) {
    List<Integer> stains = stains(table);
    List<float[]> samples = stains.stream().map(table::sortedSample).toList();
    boolean named =
        stains.stream().anyMatch(c -> namesCluster(table, c) && transformed(table.sortedSample(c)));
    if (wide && (named || share(samples, ChannelScales::transformed) > 0.5)) {
      return Optional.of(ValueScale.TRANSFORMED);
    }
    double highest = samples.stream().mapToDouble(s -> at(s, 0.999)).max().orElse(0);
    // Bright cells fill a display axis, and unstained ones stand well above its foot.
    return IntStream.of(1_024, 4_096, 8_192)
        .filter(top -> samples.size() >= 4 && highest <= 1.15 * top)
        .filter(top -> share(samples, s -> at(s, 0.02) >= -UNDERSHOOT * top) >= 0.7)
        .filter(
            top ->
                share(samples, s -> at(s, 0.5) > LIFTED * top && at(s, 0.995) > 0.5 * top) >= 0.7)
        .mapToObj(ValueScale::display)
        .findFirst();
  }

  /** Whether any stain's values could be on a scale that is not linear. */
  static boolean couldBe(EventTable table, ValueScale scale) {
    double most = scale.isDisplay() ? 1.5 * scale.top() : LARGEST_TRANSFORMED;
    List<float[]> samples = stains(table).stream().map(table::sortedSample).toList();
    return share(samples, s -> at(s, 0.999) <= most) > (scale.isDisplay() ? 0.9 : 0);
  }

  /** The labelled fluorescence channels; without any, those of the matrix, or else all. */
  private static List<Integer> stains(EventTable table) {
    List<Integer> all =
        IntStream.range(0, table.events() == 0 ? 0 : table.channels().size())
            .filter(c -> table.kind(c) == ChannelKind.FLUORESCENCE)
            .filter(c -> table.channels().get(c).pulse() != Pulse.WIDTH)
            .boxed()
            .toList();
    List<Integer> labelled =
        all.stream()
            .filter(c -> table.channels().get(c).labelled() || namesCluster(table, c))
            .toList();
    List<Integer> covered = table.spillover().map(Spillover::channels).orElse(all);
    return labelled.isEmpty() ? all.stream().filter(covered::contains).toList() : labelled;
  }

  private static boolean namesCluster(EventTable table, int channel) {
    Channel own = table.channels().get(channel);
    return CLUSTER.matcher(own.name() + " " + own.label()).find();
  }

  /** Fractions that stay small, and are not just a dead detector's noise about zero. */
  private static boolean transformed(float[] sorted) {
    return Math.max(-sorted[0], sorted[sorted.length - 1]) <= LARGEST_TRANSFORMED
        && at(sorted, 0.995) > -1.3 * at(sorted, 0.005)
        && IntStream.range(0, sorted.length).filter(i -> sorted[i] != (int) sorted[i]).count()
            > sorted.length / 4;
  }

  private static double share(List<float[]> samples, Predicate<float[]> test) {
    return samples.stream().filter(test).count() / Math.max(1.0, samples.size());
  }

  private static float at(float[] sorted, double rank) {
    return sorted[(int) (rank * (sorted.length - 1))];
  }
}
