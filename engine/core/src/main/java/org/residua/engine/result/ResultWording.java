package org.residua.engine.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.residua.engine.prepare.Flag;
import org.residua.engine.screen.LimitCheck;
import org.residua.engine.tree.Population;

/** The one formatter of results, for screen, PDF and message. It never prints a percentage of 0. */
public final class ResultWording {
  static final String UNPROVEN =
      "Cells of a typical clone, added to a copy of this tube, were not found again at any level,"
          + " so no limit of detection is proven.";

  private ResultWording() {}

  public static String title(Category category) {
    return switch (category) {
      case DETECTED -> "CLL detected";
      case DETECTED_BELOW_LLOQ -> "CLL detected, below the limit of quantification";
      case NOT_DETECTED -> "CLL not detected";
      case INSUFFICIENT_CELLS -> "Insufficient cells";
      case NEEDS_REVIEW -> "Needs review";
      case NOT_EVALUABLE -> "Not evaluable";
      case OTHER_CLONE -> "Another B-cell clone detected";
    };
  }

  /** The answer in one line. */
  public static String headline(MrdResult result) {
    boolean beside = result.hasOtherClone() && result.category().detected();
    return ownHeadline(result) + (beside ? "; also another B-cell clone" : "");
  }

  private static String ownHeadline(MrdResult result) {
    String title = title(result.category());
    if (!result.hasDenominator()) {
      return title;
    }
    return switch (result.category()) {
      case DETECTED -> title + ": " + level(result) + " of leukocytes";
      case NOT_DETECTED -> title + " at a limit of detection of " + lod(result);
      case INSUFFICIENT_CELLS ->
          title + ": no CLL found, at a limit of detection of only " + lod(result);
      case OTHER_CLONE -> title + ": " + share(result, result.otherCloneCells()) + " of leukocytes";
      case DETECTED_BELOW_LLOQ, NEEDS_REVIEW, NOT_EVALUABLE -> title;
    };
  }

  /** The headline of a signed report, in which a review that settled nothing is over. */
  public static String signedHeadline(MrdResult result) {
    return result.category() == Category.NEEDS_REVIEW ? "Indeterminate" : headline(result);
  }

  /**
   * The level of CLL for a table cell, such as 0.021% or &lt;0.004%; empty if it has none. Another
   * clone's is its {@link #share}.
   */
  public static String level(MrdResult result) {
    if (!result.hasDenominator()) {
      return "";
    }
    return switch (result.category()) {
      case DETECTED -> percent(result.percent(), towardItsSide(result));
      case DETECTED_BELOW_LLOQ -> "<" + lloq(result);
      case NOT_DETECTED -> "<" + lod(result);
      case INSUFFICIENT_CELLS, NEEDS_REVIEW, NOT_EVALUABLE, OTHER_CLONE -> "";
    };
  }

  /** Any cells in percent of leukocytes, or as in &lt;0.010% below the limit of quantification. */
  public static String share(MrdResult result, int cells) {
    if (!result.hasDenominator()) {
      return "";
    }
    if (cells > 0 && !result.quantifies(cells)) {
      return "<" + lloq(result);
    }
    double share = 100.0 * cells / result.leukocytes();
    return percent(cells == 0 ? 0 : Math.max(share, printedLloq(result).doubleValue()));
  }

  /** Whether a population is too small for any of its shares to be printed. */
  public static boolean unquantifiable(MrdResult result, Population population) {
    int cells = population.cells();
    return cells > 0 && result.hasDenominator() && !result.quantifies(cells);
  }

  /** A population's share of its parent, as in 61.3%; a dash if it has none. */
  public static String ofParent(Analysis analysis, Population population) {
    double share = analysis.tree().percentOfParent(population);
    if (unquantifiable(analysis.result(), population)) {
      return "<LLOQ";
    }
    if (share >= 1) {
      return String.format(Locale.ROOT, "%.1f%%", share);
    }
    return share > 0 ? percent(share) : "–";
  }

  /** The limit check in one sentence; empty without one, or where it supports no statement. */
  public static String limitCheck(MrdResult result) {
    LimitCheck check = result.limitCheck().orElse(null);
    if (check == null || !result.cllBelowLimit()) {
      return "";
    }
    String tried =
        "Of %s cells of a typical clone that were added to a copy of this tube, %s were found again"
            .formatted(count(check.added()), count(check.recovered()));
    return check.raised()
        ? "%s; it took %s, so the limit of detection was raised to %s."
            .formatted(tried, count(check.provenCells()), lod(result))
        : tried + ", which supports the limit of detection.";
  }

  /** What was seen, in a few sentences. */
  public static String detail(MrdResult result) {
    String detail = ownDetail(result);
    if (result.hasOtherClone() && result.category() != Category.OTHER_CLONE) {
      String level = share(result, result.otherCloneCells());
      return "%s Another B-cell clone: %s cells%s."
          .formatted(
              detail,
              count(result.otherCloneCells()),
              level.isEmpty() ? "" : ", " + level + " of leukocytes");
    }
    boolean negative = result.cllBelowLimit() && result.category() != Category.OTHER_CLONE;
    return negative && result.reach().withoutLightChains()
        ? detail + " The panel has no light chains, so this does not exclude another lymphoma."
        : detail;
  }

  private static String ownDetail(MrdResult result) {
    String cells = count(result.cllCells()) + " CLL cells";
    String among = count(result.leukocytes()) + " leukocytes";
    if (result.category().detected() && !result.hasDenominator()) {
      return cells + ". The file gives no leukocyte count, so there is no percentage.";
    }
    return switch (result.category()) {
      case DETECTED -> cells + " among " + among + "; 95% interval " + interval(result) + ".";
      case DETECTED_BELOW_LLOQ ->
          result.percent() < result.lodPercent()
              ? "%s among %s: below the lowest validated level, %s."
                  .formatted(cells, among, lod(result))
              : "%s among %s: between the limits of detection (%s) and quantification (%s)."
                  .formatted(cells, among, lod(result), lloq(result));
      case NOT_DETECTED ->
          result.limitCheck().filter(LimitCheck::raised).isPresent()
              ? "No CLL clone was found among " + among + "."
              : "Fewer than " + result.limits().lodCells() + " CLL cells among " + among + ".";
      case OTHER_CLONE ->
          "%s cells of a B-cell clone that is not CLL among %s. %s"
              .formatted(
                  count(result.otherCloneCells()),
                  among,
                  result.cllBelowLimit()
                      ? "CLL is below the limit of detection of " + lod(result) + "."
                      : "CLL cannot be excluded.");
      case INSUFFICIENT_CELLS ->
          "With %s the limit of detection is only %s. It takes %s to reach 0.01%%."
              .formatted(among, lod(result), count(result.leukocytesNeeded()));
      case NEEDS_REVIEW, NOT_EVALUABLE -> reason(result);
    };
  }

  /** The result against the decision threshold; empty when not evaluable or another clone. */
  public static String standing(MrdResult result) {
    if (result.category() == Category.NOT_EVALUABLE || result.category() == Category.OTHER_CLONE) {
      return "";
    }
    String standing =
        switch (result.standing()) {
          case AT_OR_ABOVE -> "At or above the 0.01% threshold";
          case BELOW -> "Below the 0.01% threshold";
          case INDETERMINATE -> "Indeterminate against the 0.01% threshold";
          case NOT_ASSESSED -> "Cannot be assessed against the 0.01% threshold";
        };
    if (result.category() == Category.DETECTED && result.hasDenominator()) {
      MrdResult.Interval interval = result.interval();
      if (interval.low() < Limits.THRESHOLD_PERCENT && interval.high() > Limits.THRESHOLD_PERCENT) {
        return standing + ", but the interval spans it.";
      }
    }
    return standing + depth(result).map(depth -> " (" + depth + ")").orElse("") + ".";
  }

  /** uMRD4 or uMRD5, where nothing was detected and the limit of detection supports it. */
  public static Optional<String> depth(MrdResult result) {
    return result.category() == Category.NOT_DETECTED
        ? Optional.of(
            result.lodPercent() <= 0.001 && !result.reach().fewMarkers() ? "uMRD5" : "uMRD4")
        : Optional.empty();
  }

  /** The limit of detection, rounded up so that it claims no more than was reached. */
  public static String lod(MrdResult result) {
    return percent(result.lodPercent(), RoundingMode.UP);
  }

  public static String lloq(MrdResult result) {
    return percent(printedLloq(result).doubleValue());
  }

  public static String interval(MrdResult result) {
    MrdResult.Interval interval = result.interval();
    return percent(interval.low(), RoundingMode.DOWN)
        + " to "
        + percent(interval.high(), RoundingMode.UP);
  }

  /** Two significant figures, or "none" for zero. */
  public static String percent(double percent) {
    return percent(percent, RoundingMode.HALF_UP);
  }

  public static String count(long cells) {
    return String.format(Locale.ROOT, "%,d", cells);
  }

  private static String percent(double percent, RoundingMode rounding) {
    if (!(percent > 0)) {
      return "none";
    }
    BigDecimal value = rounded(percent, rounding);
    return value.setScale(value.scale() + 2 - value.precision()).toPlainString() + "%";
  }

  private static BigDecimal rounded(double percent, RoundingMode rounding) {
    // Twelve figures first, so that a binary fraction's last bit is not rounded up.
    return new BigDecimal(percent, new MathContext(12)).round(new MathContext(2, rounding));
  }

  /** Rounded up, but never past a level of CLL that reaches it. */
  private static BigDecimal printedLloq(MrdResult result) {
    BigDecimal limit = rounded(result.lloqPercent(), RoundingMode.UP);
    return result.quantifies(result.cllCells())
        ? limit.min(rounded(result.percent(), towardItsSide(result)))
        : limit;
  }

  /** A level just under the threshold must not print as the threshold. */
  private static RoundingMode towardItsSide(MrdResult result) {
    boolean justBelow = result.standing() == MrdResult.Standing.BELOW && result.percent() > 0.0099;
    return justBelow ? RoundingMode.DOWN : RoundingMode.HALF_UP;
  }

  private static String reason(MrdResult result) {
    if (result.overridden()) {
      return result.overrideReason();
    }
    String seen =
        result.cllCells() >= Limits.REVIEW_CELLS
            ? "A compact group of " + count(result.cllCells()) + " cells looks like CLL."
            : "";
    if (result.otherCloneCells() >= Limits.REVIEW_CELLS && !result.hasOtherClone()) {
      seen += " " + count(result.otherCloneCells()) + " cells look like another B-cell clone.";
    }
    String gravest =
        result.flags().stream()
            .filter(flag -> flag.kind().effect() != Flag.Effect.NOTE)
            .max(Comparator.comparingInt(ResultWording::gravity))
            .map(Flag::message)
            .or(() -> result.limitCheck().filter(check -> !check.proven()).map(_ -> UNPROVEN))
            .orElse("That is too few to call.");
    return (seen + " " + gravest).strip();
  }

  /** A failure is told first, then what was seen among the cells, then anything else. */
  private static int gravity(Flag flag) {
    if (flag.kind().effect() == Flag.Effect.FAILED) {
      return 2;
    }
    return flag.kind() == Flag.Kind.ABNORMAL_B_CELLS ? 1 : 0;
  }
}
