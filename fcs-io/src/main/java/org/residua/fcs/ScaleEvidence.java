package org.residua.fcs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/**
 * Tells linear intensities from display positions by their shape, for files that do not say.
 *
 * <p>Most cells are negative for most markers. On a linear axis that puts most medians within a few
 * hundredths of zero; a display scale exists to lift them well up the axis.
 */
final class ScaleEvidence {
  private static final int SHORTEST_AXIS = 1_024;
  private static final int LONGEST_AXIS = 16_384;

  private static final double AT_THE_FOOT = 0.04;

  /** Sorted samples of the channels. */
  private final List<float[]> fluorescence = new ArrayList<>();

  private final List<float[]> scatter = new ArrayList<>();

  private ScaleEvidence(EventTable table) {
    for (int channel = 0; channel < table.channels().size(); channel++) {
      switch (table.kind(channel)) {
        case FLUORESCENCE -> fluorescence.add(table.sortedSample(channel));
        case FORWARD_SCATTER, SIDE_SCATTER -> scatter.add(table.sortedSample(channel));
        case TIME, BOOKKEEPING -> {}
      }
    }
  }

  /** Gives a text file's table its scale, and its channels their ranges. */
  static EventTable settleText(Path file, EventTable table, ReadOptions options) {
    ScaleEvidence evidence = new ScaleEvidence(table);
    ValueScale scale =
        options
            .scale()
            .or(() -> evidence.isWide() ? ChannelScales.ofStains(table, true) : Optional.empty())
            .or(evidence::verdict)
            .orElseThrow(() -> evidence.question(file));
    EventTable.Builder settled = withScale(table, scale);
    // Compensation overshoots an instrument's range, so the axes follow the bulk of the values.
    int shared = scale.isDisplay() ? scale.top() : linearAxis(axis(evidence.measured()));
    for (int i = 0; i < table.channels().size(); i++) {
      Channel channel = table.channels().get(i);
      float[] sample = table.sortedSample(i);
      double own = Math.max(1, sample[sample.length - 1]);
      double range =
          switch (table.kind(i)) {
            case TIME, BOOKKEEPING -> Math.ceil(own);
            case FLUORESCENCE -> shared;
            case FORWARD_SCATTER, SIDE_SCATTER ->
                scale.isDisplay() && own > 4.0 * shared
                    ? linearAxis(axis(evidence.scatter))
                    : shared;
          };
      settled.describe(i, new Channel(channel.name(), channel.label(), range));
    }
    return settled.build();
  }

  /**
   * FCS values are linear, unless this program's writer or the user says otherwise, or their shape
   * shows that an analysis program has transformed them.
   *
   * @param unscaled whether no channel has a log amplifier
   */
  static EventTable settleFcs(EventTable table, boolean unscaled, ReadOptions options) {
    ValueScale given = options.scale().orElse(ValueScale.LINEAR);
    // An option that was meant for a batch's text files must not leave raw values uncompensated.
    if (!given.isLinear()
        && table.spilloverStatus() == SpilloverStatus.OK
        && table.channels().stream().noneMatch(Channel::namedCompensated)
        && !ChannelScales.couldBe(table, given)) {
      throw new BadFileException(
          table.name(),
          "cannot be read as %s: its values lie far beyond that scale, and are linear ones with a matrix to apply"
              .formatted(given.id()));
    }
    Optional<ValueScale> stated = options.scale().or(() -> written(table));
    if (stated.isPresent()) {
      return withScale(table, stated.get()).build();
    }
    boolean converted =
        unscaled
            && table.spilloverStatus() == SpilloverStatus.NONE
            && table.keyword("$CYT").isEmpty();
    boolean rewritten = table.keywords().keySet().stream().anyMatch(k -> k.startsWith("FLOWCORE"));
    // An instrument's integers are what its keywords say.
    boolean floats = !"I".equalsIgnoreCase(table.keyword("$DATATYPE").orElse(""));
    if (!floats && !converted && !rewritten) {
      return table;
    }
    ScaleEvidence evidence = new ScaleEvidence(table);
    return ChannelScales.ofStains(
            table, evidence.isWide() || evidence.hasTransformedScatter() || rewritten || converted)
        .filter(_ -> unscaled)
        .or(
            () ->
                converted || rewritten
                    ? evidence.verdict().filter(scale -> converted || !scale.isDisplay())
                    : Optional.empty())
        .map(scale -> withScale(table, scale).build())
        .orElse(table);
  }

  private static Optional<ValueScale> written(EventTable table) {
    try {
      return table.keyword(FcsWriter.SCALE).map(ValueScale::parse);
    } catch (IllegalArgumentException e) {
      throw new BadFileException(table.name(), FcsWriter.SCALE + ": " + e.getMessage(), e);
    }
  }

  private static EventTable.Builder withScale(EventTable table, ValueScale scale) {
    EventTable.Builder settled = table.toBuilder().scale(scale);
    if (!scale.isLinear()) {
      settled.withoutWarnings(FileWarning.Kind.MATRIX_UNUSABLE);
      String what =
          scale.isDisplay()
              ? "display positions from 0 to " + (scale.top() - 1)
              : "arcsinh or log values";
      settled.warning(
          new FileWarning(
              FileWarning.Kind.ALREADY_TRANSFORMED,
              "The values were read as " + what + ", already compensated and transformed."));
    }
    return settled;
  }

  private Optional<ValueScale> verdict() {
    if (fluorescence.isEmpty()) {
      return Optional.of(ValueScale.LINEAR);
    }
    boolean whole = valueShare(fluorescence, value -> value != Math.rint(value)) == 0;
    if (!whole
        && valueShare(fluorescence, value -> Math.abs(value) > ChannelScales.LARGEST_TRANSFORMED)
            == 0) {
      return Optional.of(ValueScale.TRANSFORMED);
    }
    int top = axis(measured());
    boolean negatives = valueShare(fluorescence, value -> value < 0) > 0.02;
    if (top > LONGEST_AXIS) {
      // Display values on a long axis, or beside linear scatter, are too rare to be assumed.
      boolean doubtful =
          fluorescence.size() >= 4
              && !negatives
              && medianShare(ChannelScales.LIFTED * axis(fluorescence)) == 1;
      return doubtful ? Optional.empty() : Optional.of(ValueScale.LINEAR);
    }
    // One or two bright stains look the same on a linear axis.
    boolean lifted = fluorescence.size() > 2 && medianShare(ChannelScales.LIFTED * top) >= 0.7;
    if (lifted && !negatives && (whole || !scatter.isEmpty())) {
      return Optional.of(ValueScale.display(top));
    }
    boolean linear = medianShare(AT_THE_FOOT * top) <= 0.5 && (!whole || negatives);
    return linear ? Optional.of(ValueScale.LINEAR) : Optional.empty();
  }

  private AmbiguousFileException question(Path file) {
    int top = axis(axis(measured()) > LONGEST_AXIS ? fluorescence : measured());
    List<String> scales = List.of(ValueScale.display(top).id(), ValueScale.LINEAR.id());
    return new AmbiguousFileException(
        file,
        "the values could be linear intensities or display positions up to " + (top - 1),
        AmbiguousFileException.Question.SCALE,
        medianShare(AT_THE_FOOT * top) > 0.5 ? scales : scales.reversed());
  }

  private boolean hasTransformedScatter() {
    return !scatter.isEmpty()
        && valueShare(scatter, value -> value > ChannelScales.LARGEST_TRANSFORMED) == 0;
  }

  private boolean isWide() {
    return axis(measured()) > LONGEST_AXIS || (!scatter.isEmpty() && axis(scatter) > LONGEST_AXIS);
  }

  private List<float[]> measured() {
    return Stream.concat(fluorescence.stream(), scatter.stream()).toList();
  }

  /** The shortest power of two that holds the values, but for a few that overshoot a little. */
  private static int axis(List<float[]> channels) {
    int top = SHORTEST_AXIS;
    while (top < 1 << 30 && !holds(channels, top)) {
      top *= 2;
    }
    return top;
  }

  private static boolean holds(List<float[]> channels, int top) {
    // An axis of 16,384 is rarer than a population that overshoots one of 8,192.
    return valueShare(channels, value -> value > top) < (2 * top == LONGEST_AXIS ? 0.15 : 0.01)
        && valueShare(channels, value -> value > 1.75 * top) < 0.0005;
  }

  /** Any range between a 14-bit and an 18-bit one is an 18-bit instrument that was not filled. */
  private static int linearAxis(int top) {
    return top > LONGEST_AXIS ? Math.max(top, 1 << 18) : top;
  }

  private double medianShare(double level) {
    return fluorescence.stream().filter(sorted -> sorted[sorted.length / 2] >= level).count()
        / (double) fluorescence.size();
  }

  private static double valueShare(List<float[]> channels, DoublePredicate test) {
    long passing = 0;
    long all = 0;
    for (float[] values : channels) {
      for (float value : values) {
        passing += test.test(value) ? 1 : 0;
      }
      all += values.length;
    }
    return all == 0 ? 0 : passing / (double) all;
  }
}
