package org.residua.app.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes every figure of accuracy one way, and never rounds one up to perfect. */
public final class Accuracy {
  private Accuracy() {}

  /** A rate over cells, such as TPR or MCC, to four decimals; a dash when there is none. */
  public static String rate(double rate) {
    return Double.isNaN(rate)
        ? "–"
        : BigDecimal.valueOf(rate).setScale(4, RoundingMode.DOWN).toPlainString();
  }

  /** A share of tubes, as in "96.7% (29 of 30; 95% interval 82.8-99.9%)". */
  public static String share(int hits, int tubes, double low, double high) {
    return "%s (%d of %d; 95%% interval %s)"
        .formatted(percent(hits, tubes), hits, tubes, interval(low, high));
  }

  /** To one decimal, and 0 or 100 only if that is exactly so. */
  public static String percent(int hits, int tubes) {
    double exact = 100.0 * hits / tubes;
    return String.format(
        Locale.ROOT, "%.1f%%", hits == 0 || hits == tubes ? exact : Math.clamp(exact, 0.1, 99.9));
  }

  public static String interval(double low, double high) {
    return String.format(Locale.ROOT, "%.1f-%.1f%%", 100 * low, 100 * high);
  }
}
