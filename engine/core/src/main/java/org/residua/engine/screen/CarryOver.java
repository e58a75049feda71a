package org.residua.engine.screen;

import java.time.Duration;
import java.time.LocalTime;
import java.util.BitSet;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.PopulationRole;

/** Looks for signs that a clone's cells were left in the fluidics by another tube. */
public final class CarryOver {
  private static final double START = 0.15;
  private static final Duration STRAIGHT_AFTER = Duration.ofMinutes(10);
  private static final Pattern CLOCK =
      Pattern.compile("\\s*([01]?\\d|2[0-3]):([0-5]\\d):([0-5]\\d)");

  /**
   * When and where a tube was run, and what it held.
   *
   * @param day the date as its file gives it
   */
  public record Run(String cytometer, String day, LocalTime start, LocalTime end, int cllCells) {
    /** Empty when the file does not say when it was acquired. */
    public static Optional<Run> of(Screening screening) {
      Sample sample = screening.sample();
      Optional<LocalTime> start = clock(sample, "$BTIM");
      Optional<String> day = sample.table().keyword("$DATE");
      if (start.isEmpty() || day.isEmpty()) {
        return Optional.empty();
      }
      LocalTime end = clock(sample, "$ETIM").orElse(start.get());
      int cells = screening.events(PopulationRole.CLL).cardinality();
      return Optional.of(new Run(sample.cytometer(), day.get(), start.get(), end, cells));
    }

    /** Cytometers carry over up to about one cell in a hundred. */
    private boolean couldComeFrom(Run earlier) {
      Duration gap = Duration.between(earlier.end, start);
      return cytometer.equals(earlier.cytometer)
          && day.equals(earlier.day)
          && !gap.isNegative()
          && gap.compareTo(STRAIGHT_AFTER) <= 0
          && cllCells > 0
          && earlier.cllCells >= 100L * cllCells;
    }
  }

  private CarryOver() {}

  /** The screening, flagged if its small clone came straight after a heavily involved tube. */
  public static Screening after(Collection<Run> others, Screening screening) {
    boolean suspect =
        Run.of(screening).filter(run -> others.stream().anyMatch(run::couldComeFrom)).isPresent();
    return suspect
        ? screening.withFlag(
            new Flag(
                Flag.Kind.AFTER_HEAVY_TUBE,
                "This small clone was acquired straight after a heavily involved tube. Rule out"
                    + " carry-over."))
        : screening;
  }

  /** A flag if the clone's cells crowd the start of the acquisition. */
  static Optional<Flag> atStart(Sample sample, BitSet clone) {
    int cells = clone.cardinality();
    if (cells == 0 || sample.panel().time().isEmpty()) {
      return Optional.empty();
    }
    float[] time = sample.table().column(sample.panel().time().getAsInt());
    double[] marks = Columns.quantiles(time, START, 0.5);
    int early = (int) clone.stream().filter(event -> time[event] < marks[0]).count();
    int late = (int) clone.stream().filter(event -> time[event] >= marks[1]).count();
    if (early < 2 * START * cells
        || BinomialDistribution.of(cells, START).survivalProbability(early - 1) > 1e-4) {
      return Optional.empty();
    }
    // Ten cells in the second half stand for twenty that owe nothing to the start.
    return Optional.of(
        Flag.of(
            late >= Decision.LEAST_CELLS ? Flag.Kind.EARLY_EXCESS : Flag.Kind.CARRY_OVER,
            "Possible carry-over from the previous tube: %,d of %,d CLL-like cells came in the"
                + " first 15%% of the acquisition.",
            early,
            cells));
  }

  private static Optional<LocalTime> clock(Sample sample, String keyword) {
    return sample
        .table()
        .keyword(keyword)
        .map(CLOCK::matcher)
        .filter(Matcher::lookingAt)
        .map(
            time ->
                LocalTime.of(
                    Integer.parseInt(time.group(1)),
                    Integer.parseInt(time.group(2)),
                    Integer.parseInt(time.group(3))));
  }
}
