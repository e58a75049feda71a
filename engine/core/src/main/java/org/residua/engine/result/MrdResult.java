package org.residua.engine.result;

import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.residua.engine.prepare.Flag;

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
    String overrideReason) {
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
  }

  /** The result that the counts and flags give. */
  public static MrdResult of(
      int events, int leukocytes, int cllCells, Limits limits, List<Flag> flags) {
    Category counted = limits.categoryOf(cllCells, leukocytes);
    Category category;
    if (counted.detected() && !has(flags, Flag.Effect.DOUBT)) {
      category = counted;
    } else if (has(flags, Flag.Effect.FAILED)) {
      category = Category.NOT_EVALUABLE;
    } else if (has(flags, Flag.Effect.DOUBT)
        || has(flags, Flag.Effect.REVIEW)
        || cllCells >= Limits.REVIEW_CELLS) {
      category = Category.NEEDS_REVIEW;
    } else {
      category = counted;
    }
    return new MrdResult(events, leukocytes, cllCells, limits, category, flags, "");
  }

  /** Why a reviewer may not give this result the category, if they may not. */
  public Optional<String> objectionTo(Category wanted) {
    Category counted = limits.categoryOf(cllCells, leukocytes);
    if (wanted.counted() && wanted != counted) {
      return Optional.of(
          "The counts give \"%s\". Correct the cells first, or choose another category."
              .formatted(ResultWording.title(counted)));
    }
    if (wanted == Category.NOT_DETECTED) {
      return flags.stream()
          .filter(flag -> barsNotDetected(flag.kind()))
          .map(Flag::message)
          .findFirst();
    }
    return Optional.empty();
  }

  public boolean overridden() {
    return !overrideReason.isEmpty();
  }

  public double percent() {
    return leukocytes == 0 ? 0 : 100.0 * cllCells / leukocytes;
  }

  public double lodPercent() {
    return limits.lodPercent(leukocytes);
  }

  public double lloqPercent() {
    return limits.lloqPercent(leukocytes);
  }

  /** False for a pre-gated file, whose percentages would not be of leukocytes. */
  public boolean hasDenominator() {
    return leukocytes > 0 && flags.stream().noneMatch(flag -> flag.kind() == Flag.Kind.PRE_GATED);
  }

  public Interval interval() {
    double perCell = 100.0 / Math.max(1, leukocytes);
    double low = cllCells == 0 ? 0 : gammaQuantile(cllCells, 0.025);
    return new Interval(low * perCell, Math.min(100, gammaQuantile(cllCells + 1, 0.975) * perCell));
  }

  /** How many more leukocytes would bring the limit of detection down to the threshold. */
  public long moreLeukocytesNeeded() {
    return Math.max(0, limits.leukocytesNeeded() - leukocytes);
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
      case INSUFFICIENT_CELLS, NEEDS_REVIEW, NOT_EVALUABLE -> Standing.NOT_ASSESSED;
    };
  }

  MrdResult overriddenTo(Category chosen, String reason) {
    return new MrdResult(events, leukocytes, cllCells, limits, chosen, flags, reason);
  }

  /** With these, no validated search was made at all, so nobody can vouch for an absence. */
  private static boolean barsNotDetected(Flag.Kind kind) {
    return switch (kind) {
      case WRONG_PANEL, TOO_FEW_MARKERS, NO_MODEL, SIMULATED_MODEL, PRE_GATED -> true;
      default -> false;
    };
  }

  private static boolean has(List<Flag> flags, Flag.Effect effect) {
    return flags.stream().anyMatch(flag -> flag.kind().effect() == effect);
  }

  private static double gammaQuantile(int shape, double share) {
    return GammaDistribution.of(shape, 1).inverseCumulativeProbability(share);
  }
}
