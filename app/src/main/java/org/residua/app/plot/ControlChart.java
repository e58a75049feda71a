package org.residua.app.plot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.residua.app.plot.LineChart.Rule;
import org.residua.app.plot.LineChart.Series;

/** One measure of a cytometer's control runs, over time. */
public final class ControlChart {
  private static final int RUNS_FOR_LIMITS = 5;
  private static final int BASELINE_RUNS = 20;

  private ControlChart() {}

  /**
   * A Levey-Jennings chart. Its limits come from the first twenty runs, so drift cannot widen them.
   */
  public static LineChart levels(String title, List<LocalDate> days, double[] values) {
    double[] baseline =
        Arrays.stream(values).filter(Double::isFinite).limit(BASELINE_RUNS).toArray();
    double mean = Arrays.stream(baseline).average().orElse(0);
    List<Rule> rules = new ArrayList<>(List.of(new Rule("", mean, false)));
    double reach = 0.5;
    if (baseline.length >= RUNS_FOR_LIMITS) {
      double spread =
          Math.sqrt(
              Arrays.stream(baseline).map(v -> (v - mean) * (v - mean)).sum()
                  / (baseline.length - 1));
      rules.add(new Rule("+2 SD", mean + 2 * spread, false));
      rules.add(new Rule("−2 SD", mean - 2 * spread, false));
      reach = Math.max(reach, 3 * spread);
    }
    return chart(
        title,
        days,
        values,
        Axis.around("", values, new double[] {mean - reach, mean + reach}),
        rules);
  }

  /** Counts that should stay under the limit of detection. */
  public static LineChart counts(String title, List<LocalDate> days, double[] values, int limit) {
    return chart(
        title,
        days,
        values,
        Axis.around("", values, new double[] {0, 1.3 * limit}),
        List.of(new Rule("LOD", limit, false)));
  }

  private static LineChart chart(
      String title, List<LocalDate> days, double[] values, Axis y, List<Rule> rules) {
    double[] at = days.stream().mapToDouble(day -> (double) day.toEpochDay()).toArray();
    Axis time = Axis.dates(Collections.min(days), Collections.max(days));
    return new LineChart(
        title, time, y, List.of(new Series("", at, values, Role.PRIMARY, true, Marker.DOT)), rules);
  }
}
