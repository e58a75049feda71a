package org.residua.engine.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.residua.engine.prepare.Flag;

/** The one formatter of results, for screen, PDF and message. It never prints a percentage of 0. */
public final class ResultWording {
  private ResultWording() {}

  public static String title(Category category) {
    return switch (category) {
      case DETECTED -> "CLL detected";
      case DETECTED_BELOW_LLOQ -> "CLL detected, below the limit of quantification";
      case NOT_DETECTED -> "CLL not detected";
      case INSUFFICIENT_CELLS -> "Insufficient cells";
      case NEEDS_REVIEW -> "Needs review";
      case NOT_EVALUABLE -> "Not evaluable";
    };
  }

  /** The answer in one line. */
  public static String headline(MrdResult result) {
    String title = title(result.category());
    if (!result.hasDenominator()) {
      return title;
    }
    return switch (result.category()) {
      case DETECTED -> title + ": " + level(result) + " of leukocytes";
      case NOT_DETECTED -> title + " at a limit of detection of " + lod(result);
      case INSUFFICIENT_CELLS ->
          title + ": " + count(result.moreLeukocytesNeeded()) + " more leukocytes are needed";
      case DETECTED_BELOW_LLOQ, NEEDS_REVIEW, NOT_EVALUABLE -> title;
    };
  }

  /** The headline of a signed report, in which a review that settled nothing is over. */
  public static String signedHeadline(MrdResult result) {
    return result.category() == Category.NEEDS_REVIEW ? "Indeterminate" : headline(result);
  }

  /** The result's level for a table cell, such as 0.021% or &lt;0.004%; empty if it has none. */
  public static String level(MrdResult result) {
    if (!result.hasDenominator()) {
      return "";
    }
    return switch (result.category()) {
      case DETECTED -> percent(result.percent(), towardItsSide(result));
      case DETECTED_BELOW_LLOQ -> "<" + lloq(result);
      case NOT_DETECTED -> "<" + lod(result);
      case INSUFFICIENT_CELLS, NEEDS_REVIEW, NOT_EVALUABLE -> "";
    };
  }

  /** What was seen, in a sentence or two. */
  public static String detail(MrdResult result) {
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
          "Fewer than " + result.limits().lodCells() + " CLL cells among " + among + ".";
      case INSUFFICIENT_CELLS ->
          "With %s the limit of detection is only %s. It takes %s to reach 0.01%%."
              .formatted(among, lod(result), count(result.limits().leukocytesNeeded()));
      case NEEDS_REVIEW, NOT_EVALUABLE -> reason(result);
    };
  }

  /** The result against the decision threshold; empty when it is not evaluable. */
  public static String standing(MrdResult result) {
    if (result.category() == Category.NOT_EVALUABLE) {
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
        ? Optional.of(result.lodPercent() <= 0.001 ? "uMRD5" : "uMRD4")
        : Optional.empty();
  }

  /** The limit of detection, rounded up so that it claims no more than was reached. */
  public static String lod(MrdResult result) {
    return percent(result.lodPercent(), RoundingMode.UP);
  }

  public static String lloq(MrdResult result) {
    return percent(result.lloqPercent(), RoundingMode.UP);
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
    // Twelve figures first, so that a binary fraction's last bit is not rounded up.
    BigDecimal value = new BigDecimal(percent, new MathContext(12));
    value = value.round(new MathContext(2, rounding));
    return value.setScale(value.scale() + 2 - value.precision()).toPlainString() + "%";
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
    String gravest =
        result.flags().stream()
            .filter(flag -> flag.kind().effect() != Flag.Effect.NOTE)
            .max(Comparator.comparingInt(ResultWording::gravity))
            .map(Flag::message)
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
