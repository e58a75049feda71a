package org.residua.engine.result;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.residua.engine.prepare.Flag;
import org.residua.engine.screen.LimitCheck;

/**
 * A sample's counts and category. Everything is decided on the unrounded counts.
 *
 * @param overrideReason why a reviewer set the category, or empty if none did
 */
public record MrdResult(
    int events,
    int leukocytes,
    int cllCells,
    Limits limits,
    Category category,
    List<Flag> flags,
    String overrideReason,
    int otherCloneCells,
    Reach reach) {
  /** What was counted. Both kinds of clone lie among the leukocytes. */
  public record Counts(int events, int leukocytes, int cllCells, int otherCloneCells) {}

  /** Where the result stands against the decision threshold of 0.01%. */
  public enum Standing {
    AT_OR_ABOVE,
    BELOW,
    INDETERMINATE,
    NOT_ASSESSED
  }

  /** An exact 95% Poisson interval, in percent of leukocytes. */
  public record Interval(double low, double high) {}

  public MrdResult {
    flags = List.copyOf(flags);
    // The first release stored none.
    reach = Objects.requireNonNullElse(reach, Reach.UNQUALIFIED);
  }

  /** The result that the counts and flags give. */
  public static MrdResult of(
      int events, int leukocytes, int cllCells, Limits limits, List<Flag> flags) {
    return of(new Counts(events, leukocytes, cllCells, 0), limits, flags, Reach.UNQUALIFIED);
  }

  public static MrdResult of(Counts counts, Limits limits, List<Flag> flags, Reach reach) {
    MrdResult undecided =
        new MrdResult(
            counts.events(),
            counts.leukocytes(),
            counts.cllCells(),
            limits,
            Category.NEEDS_REVIEW,
            flags,
            "",
            counts.otherCloneCells(),
            reach);
    return undecided.overriddenTo(undecided.automaticCategory(), "");
  }

  /** Why a reviewer may not give this result the category, if they may not. */
  public Optional<String> objectionTo(Category wanted) {
    if (wanted == Category.OTHER_CLONE && !hasOtherClone()) {
      return Optional.of("Mark the clone's cells as another clone first.");
    }
    Category counted = countedCategory();
    if (wanted.counted() && wanted != counted) {
      return Optional.of(
          "The counts give \"%s\". Correct the cells first, or choose another category."
              .formatted(ResultWording.title(counted)));
    }
    return switch (wanted) {
      case NOT_DETECTED, INSUFFICIENT_CELLS -> barToNegative();
      case OTHER_CLONE -> firstMessage(kind -> kind.effect() == Flag.Effect.FAILED);
      case DETECTED, DETECTED_BELOW_LLOQ, NEEDS_REVIEW, NOT_EVALUABLE -> Optional.empty();
    };
  }

  public boolean overridden() {
    return !overrideReason.isEmpty();
  }

  public double percent() {
    return percentOf(cllCells);
  }

  public double otherClonePercent() {
    return percentOf(otherCloneCells);
  }

  /** Whether another clone was counted, beside CLL or without it. */
  public boolean hasOtherClone() {
    return otherCloneCells >= limits.lodCells();
  }

  /** Whether so many cells of any kind reach the printed limit of quantification. */
  public boolean quantifies(int cells) {
    return hasDenominator()
        && limits.quantifies(cells, leukocytes)
        && (long) cells * limits.lodCells() >= (long) raisedCells() * limits.lloqCells();
  }

  /** Whether it says that there is no CLL down to its limit of detection. */
  public boolean cllBelowLimit() {
    return switch (category) {
      case NOT_DETECTED, INSUFFICIENT_CELLS -> true;
      case OTHER_CLONE ->
          barToNegative().isEmpty()
              && (overridden() || !(has(Flag.Effect.REVIEW) || has(Flag.Effect.DOUBT)));
      case DETECTED, DETECTED_BELOW_LLOQ, NEEDS_REVIEW, NOT_EVALUABLE -> false;
    };
  }

  /** The check of the search's limit. It has no bearing once CLL is counted. */
  public Optional<LimitCheck> limitCheck() {
    return Optional.ofNullable(reach.limitCheck()).filter(_ -> cllCells < limits.lodCells());
  }

  public double lodPercent() {
    return Math.max(limits.lodPercent(leukocytes), Math.min(100, percentOf(raisedCells())));
  }

  public double lloqPercent() {
    double raised = percentOf(raisedCells()) * limits.lloqCells() / limits.lodCells();
    return Math.max(limits.lloqPercent(leukocytes), Math.min(100, raised));
  }

  /** False for a pre-gated file, whose percentages would not be of leukocytes. */
  public boolean hasDenominator() {
    return leukocytes > 0 && flags.stream().noneMatch(flag -> flag.kind() == Flag.Kind.PRE_GATED);
  }

  /** Whether its limits may be printed: they would read as a negative where none can be given. */
  public boolean hasLimits() {
    return hasDenominator()
        && category != Category.NOT_EVALUABLE
        && limitCheck().filter(check -> !check.proven()).isEmpty()
        && firstMessage(kind -> kind == Flag.Kind.WRONG_PANEL || kind == Flag.Kind.TOO_FEW_MARKERS)
            .isEmpty();
  }

  public Interval interval() {
    double perCell = 100.0 / Math.max(1, leukocytes);
    double low = cllCells == 0 ? 0 : gammaQuantile(cllCells, 0.025);
    return new Interval(low * perCell, Math.min(100, gammaQuantile(cllCells + 1, 0.975) * perCell));
  }

  /** The leukocytes with which this tube's limit of detection reaches the threshold. */
  public long leukocytesNeeded() {
    return Math.max(limits.leukocytesNeeded(), raisedCells() * 10_000L);
  }

  /** How many more leukocytes would bring the limit of detection down to the threshold. */
  public long moreLeukocytesNeeded() {
    return Math.max(0, leukocytesNeeded() - leukocytes);
  }

  public Standing standing() {
    if (!hasDenominator()) {
      return Standing.NOT_ASSESSED;
    }
    return switch (category) {
      case DETECTED -> cllCells * 10_000L >= leukocytes ? Standing.AT_OR_ABOVE : Standing.BELOW;
      case DETECTED_BELOW_LLOQ -> {
        if (leukocytes >= limits.lloqCells() * 10_000L) {
          yield Standing.BELOW;
        }
        yield leukocytes <= limits.leukocytesNeeded()
            ? Standing.AT_OR_ABOVE
            : Standing.INDETERMINATE;
      }
      case NOT_DETECTED -> Standing.BELOW;
      case INSUFFICIENT_CELLS, NEEDS_REVIEW, NOT_EVALUABLE, OTHER_CLONE -> Standing.NOT_ASSESSED;
    };
  }

  /** The same counts with other flags. A category that a person set stands. */
  public MrdResult withFlags(List<Flag> others) {
    MrdResult anew =
        of(new Counts(events, leukocytes, cllCells, otherCloneCells), limits, others, reach);
    return overridden() ? anew.overriddenTo(category, overrideReason) : anew;
  }

  MrdResult overriddenTo(Category chosen, String reason) {
    return new MrdResult(
        events, leukocytes, cllCells, limits, chosen, flags, reason, otherCloneCells, reach);
  }

  private Category automaticCategory() {
    Category counted = countedCategory();
    if (counted.detected() && !has(Flag.Effect.DOUBT)) {
      return counted;
    }
    if (has(Flag.Effect.FAILED)) {
      return Category.NOT_EVALUABLE;
    }
    if (cllCells >= Limits.REVIEW_CELLS
        || firstMessage(kind -> kind == Flag.Kind.ABNORMAL_B_CELLS).isPresent()) {
      return Category.NEEDS_REVIEW;
    }
    // A clear other clone carries its flags, as CLL does. They then keep CLL from being excluded.
    boolean unsure =
        has(Flag.Effect.DOUBT)
            || has(Flag.Effect.REVIEW)
            || otherCloneCells >= Limits.REVIEW_CELLS
            || barToNegative().isPresent();
    return unsure && counted != Category.OTHER_CLONE ? Category.NEEDS_REVIEW : counted;
  }

  private Category countedCategory() {
    Category counted = limits.categoryOf(cllCells, leukocytes);
    if (counted.detected()) {
      return counted;
    }
    if (hasOtherClone()) {
      return Category.OTHER_CLONE;
    }
    return leukocytes >= leukocytesNeeded() ? counted : Category.INSUFFICIENT_CELLS;
  }

  /** After a failure, or without a validated search, nobody can vouch for an absence. */
  private Optional<String> barToNegative() {
    return firstMessage(
            kind ->
                kind.effect() == Flag.Effect.FAILED
                    || (kind.effect() == Flag.Effect.DOUBT && kind != Flag.Kind.CARRY_OVER)
                    || kind == Flag.Kind.SIMULATED_MODEL)
        .or(() -> limitCheck().filter(check -> !check.proven()).map(_ -> ResultWording.UNPROVEN));
  }

  /**
   * The cells that the limit check proved, if the lab's limits would claim fewer; otherwise 0. They
   * also would where an edit has shrunk the denominator since the check.
   */
  private int raisedCells() {
    return limitCheck()
        .filter(check -> check.raised() || check.provenCells() > limits.cellsAtLimit(leukocytes))
        .map(LimitCheck::provenCells)
        .orElse(0);
  }

  private double percentOf(int cells) {
    return leukocytes == 0 ? 0 : 100.0 * cells / leukocytes;
  }

  private boolean has(Flag.Effect effect) {
    return firstMessage(kind -> kind.effect() == effect).isPresent();
  }

  private Optional<String> firstMessage(Predicate<Flag.Kind> wanted) {
    return flags.stream().filter(flag -> wanted.test(flag.kind())).map(Flag::message).findFirst();
  }

  private static double gammaQuantile(int shape, double share) {
    return GammaDistribution.of(shape, 1).inverseCumulativeProbability(share);
  }
}
