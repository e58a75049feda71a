package org.residua.engine.screen;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.Collection;
import java.util.Optional;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.PopulationRole;

/** Looks for signs that a clone's cells were left in the fluidics by another tube. */
public final class CarryOver {
  private static final double START = 0.15;

  /** The longest pause between two runs across which cells are carried. */
  public static final Duration STRAIGHT_AFTER = Duration.ofMinutes(10);

  /** When and where a tube was run, and what it held. */
  public record Run(String cytometer, LocalDateTime start, LocalDateTime end, int cllCells) {
    public static Run of(Screening screening, LocalDateTime start, LocalDateTime end) {
      int cells = screening.events(PopulationRole.CLL).cardinality();
      return new Run(screening.sample().cytometer(), start, end, cells);
    }

    /** Cytometers carry over up to about one cell in a hundred. */
    private boolean couldComeFrom(Run earlier) {
      Duration gap = Duration.between(earlier.end, start);
      return cytometer.equals(earlier.cytometer)
          && !gap.isNegative()
          && gap.compareTo(STRAIGHT_AFTER) <= 0
          && cllCells > 0
          && earlier.cllCells >= 100L * cllCells;
    }
  }

  private CarryOver() {}

  /** The screening, flagged if its small clone came straight after a heavily involved tube. */
  public static Screening after(Collection<Run> others, Run run, Screening screening) {
    return others.stream().anyMatch(run::couldComeFrom)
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
}
