package org.residua.app.report;

import static org.residua.engine.result.ResultWording.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.residua.engine.metric.Agreement;
import org.residua.engine.metric.Confusion;
import org.residua.engine.metric.LimitOfBlank;
import org.residua.engine.metric.Proportion;
import org.residua.engine.result.MrdResult;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.KnownSample.Outcome;
import org.residua.engine.validate.Validation;

/** A validation's figures in words, for the PDF and the terminal alike. */
public final class ValidationWording {
  /** With fewer blanks than this, a 95th percentile is little more than the highest of them. */
  private static final int ENOUGH_BLANKS = 20;

  private ValidationWording() {}

  /** Rows of a label and its value. */
  public static List<List<String>> figures(Validation done) {
    var rows = new ArrayList<List<String>>();
    rows.add(List.of("Sensitivity", sensitivity(done)));
    rows.add(List.of("Specificity", specificity(done)));
    rows.add(List.of("Limit of blank", limitOfBlank(done)));
    String few = "Not measured: it needs three detected samples.";
    rows.add(List.of("Linearity", done.agreement().map(ValidationWording::line).orElse(few)));
    rows.add(List.of("Agreement", done.agreement().map(ValidationWording::gaps).orElse(few)));
    String none = "Not measured: it needs gates or labels.";
    rows.add(List.of("Per cell", done.cells().map(ValidationWording::cells).orElse(none)));
    String leftOut = leftOut(done);
    if (!leftOut.isEmpty()) {
      rows.add(List.of("Left out", leftOut + "."));
    }
    return rows;
  }

  /** The line that a model's reports quote. */
  public static String summary(Validation done) {
    return format(
        "%s%d of %d positive samples detected (%d missed); %d of %d blanks clear (%d false"
            + " alarms)%s.",
        done.simulated() ? "Simulated data: " : "",
        done.sensitivity().hits(),
        done.sensitivity().trials(),
        done.count(Outcome.FALSE_NEGATIVE),
        done.specificity().hits(),
        done.specificity().trials(),
        done.count(Outcome.FALSE_POSITIVE),
        done.agreement()
            .map(each -> format("; bias %+.2f log10", Math.round(100 * each.bias()) / 100.0))
            .orElse(""));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not among our libraries.
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values).replace("NaN", "undefined");
  }

  private static String sensitivity(Validation done) {
    if (done.sensitivity().trials() == 0) {
      return "Not measured: no sample is expected at or above its limit of detection.";
    }
    return format(
        "%s. %d missed, %d sent to review.",
        share(done.sensitivity()),
        done.count(Outcome.FALSE_NEGATIVE),
        done.count(Outcome.POSITIVE_TO_REVIEW));
  }

  private static String specificity(Validation done) {
    if (done.specificity().trials() == 0) {
      return "Not measured: there is no blank.";
    }
    return format(
        "%s. %d falsely detected, %d sent to review.",
        share(done.specificity()),
        done.count(Outcome.FALSE_POSITIVE),
        done.count(Outcome.BLANK_TO_REVIEW));
  }

  public static String expected(KnownSample sample) {
    return sample.expectedPercent() == 0 ? "Blank" : percent(sample.expectedPercent());
  }

  public static String measured(KnownSample sample) {
    MrdResult result = sample.result();
    return result.cllCells() > 0 && result.hasDenominator() ? percent(result.percent()) : "";
  }

  private static String share(Proportion share) {
    return Accuracy.share(share.hits(), share.trials(), share.lower(), share.upper());
  }

  private static String limitOfBlank(Validation done) {
    LimitOfBlank cells = done.limitOfBlank(MrdResult::cllCells).orElse(null);
    if (cells == null) {
      return "Not measured: there is no blank.";
    }
    double level = done.limitOfBlank(MrdResult::percent).orElseThrow().limit();
    return format(
        "%.1f cells%s: the 95th percentile of %d blanks%s.",
        cells.limit(),
        level > 0 ? " (" + percent(level) + ")" : "",
        cells.blanks(),
        cells.blanks() < ENOUGH_BLANKS ? ", which are too few to rely on" : "");
  }

  private static String line(Agreement fit) {
    return Double.isNaN(fit.slope())
        ? "Not measured: all the detected samples have one level."
        : format(
            "Slope %.3f, intercept %+.3f, R² %.4f, in log10 over %d detected samples.",
            fit.slope(), fit.intercept(), fit.rSquared(), fit.pairs());
  }

  private static String gaps(Agreement fit) {
    return format(
        "Bias %+.3f log10; 95%% limits %+.3f to %+.3f, or %.2f to %.2f times the expected level.",
        fit.bias(),
        fit.lowerLimit(),
        fit.upperLimit(),
        Math.pow(10, fit.lowerLimit()),
        Math.pow(10, fit.upperLimit()));
  }

  private static String cells(Confusion calls) {
    return ModelWording.rates(calls)
        + format(
            ", F1 %s, over %,d labelled CLL cells.", Accuracy.rate(calls.f1()), calls.positives());
  }

  private static String leftOut(Validation done) {
    var parts = new ArrayList<String>();
    parts.add(done.count(Outcome.NOT_EVALUABLE) + " not evaluable");
    parts.add(done.count(Outcome.TRAINING_FILE) + " used in training");
    parts.add(done.refusals().size() + " refused");
    parts.add(done.count(Outcome.BELOW_LOD) + " expected below the LOD (from sensitivity only)");
    parts.removeIf(part -> part.startsWith("0 "));
    return String.join("; ", parts);
  }
}
