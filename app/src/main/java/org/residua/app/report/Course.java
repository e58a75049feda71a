package org.residua.app.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.residua.app.plot.Trend;
import org.residua.engine.result.Limits;

/** How a result stands to the one before it. Blood is compared only with blood. */
final class Course {
  /** Nearly twofold, which two runs of one sample can differ by at a low level. */
  private static final double NOISE = 0.25;

  private Course() {}

  static Optional<String> change(TrendRow now, List<TrendRow> earlier) {
    return earlier.reversed().stream()
        .filter(_ -> now.cll().isPresent())
        .filter(each -> each.cll().isPresent() && each.specimen().equals(now.specimen()))
        .filter(each -> each.date().isBefore(now.date()))
        .findFirst()
        .flatMap(last -> between(last, now));
  }

  private static Optional<String> between(TrendRow last, TrendRow now) {
    Trend.Point was = last.cll().orElseThrow();
    Trend.Point is = now.cll().orElseThrow();
    String then = " on " + last.date() + (was.external() ? " at another laboratory" : "");
    double logs = Math.log10(is.percent() / was.percent());
    if (!was.detected()) {
      return Optional.of(
              "CLL has become detectable: it was below the limit of detection of "
                  + last.level()
                  + then
                  + "."
                  + (logs < 0
                      ? " That limit is above the present level, so this need not be a rise."
                      : ""))
          .filter(_ -> is.detected());
    }
    String before = (last.quantified() ? last.level() : "too low to quantify") + then;
    if (!is.detected()) {
      if (logs >= 0) {
        return Optional.of(
            "CLL was " + before + ". The present limit of detection would not show that level.");
      }
      // Rounded down, as it is a bound.
      double fall = Math.floor(-10 * logs) / 10;
      if (is.percent() > Limits.THRESHOLD_PERCENT) {
        return Optional.of(
            "CLL was "
                + before
                + " and is now below "
                + now.level()
                + ". Lower levels cannot be excluded.");
      }
      return Optional.of(
          "CLL is no longer detectable: it was "
              + before
              + (last.quantified() && fall >= NOISE
                  ? ", so it has fallen by at least " + logs(fall)
                  : "")
              + ".");
    }
    if (!last.quantified() || !now.quantified()) {
      return Optional.of(
          "CLL was " + before + ". A level below the limit of quantification gives no log change.");
    }
    return Optional.of(
        Math.abs(logs) < NOISE
            ? "CLL is little changed (%s%s) from %s."
                .formatted(logs <= -0.05 ? "-" : "+", logs(logs), before)
            : "CLL has %s by %s from %s."
                .formatted(logs > 0 ? "risen" : "fallen", logs(logs), before));
  }

  private static String logs(double change) {
    return String.format(Locale.ROOT, "%.1f log10", Math.abs(change));
  }
}
