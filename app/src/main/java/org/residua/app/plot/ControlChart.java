package org.residua.app.plot;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.residua.engine.quality.ChartPoint;

/** One measure of a series of runs, in their order. */
public final class ControlChart {
  /** What the marks on a chart of levels mean. */
  public static final String KEY =
      "The lines are the mean, ±2 SD and ±3 SD of the earlier runs. A square breaks rule 1-3s or"
          + " 2-2s, which fails a control. A ring breaks 1-2s, R-4s, 4-1s or 10x, which only"
          + " warns.";

  private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

  private ControlChart() {}

  /** A Levey-Jennings chart; absent if no run shows the marker. */
  public static Optional<LineChart> levels(
      List<LocalDate> days, List<Optional<ChartPoint>> points, List<LineChart.Rule> lots) {
    List<LineChart.Series> series = new ArrayList<>();
    for (int deviations : new int[] {-3, -2, 0, 2, 3}) {
      Ink colour =
          Math.abs(deviations) == 3 ? Ink.SECONDARY : deviations == 0 ? Ink.OTHER : Ink.EXCLUDED;
      series.add(
          series(points, point -> Math.log10(point.limit(deviations)), colour, true, Marker.NONE));
    }
    series.add(levels(points, _ -> true, Ink.PRIMARY, true, Marker.NONE));
    series.add(levels(points, point -> point.broken().isEmpty(), Ink.PRIMARY, false, Marker.DOT));
    series.add(
        levels(
            points,
            point -> point.broken().isPresent() && !point.rejected(),
            Ink.AMBER,
            false,
            Marker.RING));
    series.add(levels(points, ChartPoint::rejected, Ink.SECONDARY, false, Marker.SQUARE));
    // On a linear axis the lower limits, which a failing antibody crosses, would crowd together.
    Axis range = Axis.around("", series.stream().map(LineChart.Series::y).toArray(double[][]::new));
    Axis medians = new Axis("Median", range.min(), range.max(), ControlChart::logTicks, true);
    return title(points).map(title -> new LineChart(title, runs(days), medians, series, lots));
  }

  /** The stain index of each run; absent if no run has one. */
  public static Optional<LineChart> separation(
      List<LocalDate> days, List<Optional<ChartPoint>> points, List<LineChart.Rule> lots) {
    List<Optional<ChartPoint>> known =
        points.stream().map(each -> each.filter(point -> point.stain().separation() > 0)).toList();
    LineChart.Series line =
        series(known, point -> point.stain().separation(), Ink.PRIMARY, true, Marker.DOT);
    return title(known).map(title -> chart(title, "Stain index", days, List.of(line), lots));
  }

  /** The cells called CLL in each run, which should stay under the limit of detection. */
  public static LineChart counts(List<LocalDate> days, double[] cells, int limit) {
    return chart(
        "Cells called CLL",
        "Cells",
        days,
        List.of(
            new LineChart.Series("", places(days.size()), cells, Ink.PRIMARY, true, Marker.DOT)),
        List.of(new LineChart.Rule("LOD", limit, false)));
  }

  private static Optional<String> title(List<Optional<ChartPoint>> points) {
    return points.stream()
        .flatMap(Optional::stream)
        .findFirst()
        .map(point -> point.stain().title());
  }

  private static LineChart.Series levels(
      List<Optional<ChartPoint>> points,
      Predicate<ChartPoint> shown,
      Ink role,
      boolean joined,
      Marker marker) {
    return series(
        points,
        point -> shown.test(point) ? Math.log10(point.stain().level()) : Double.NaN,
        role,
        joined,
        marker);
  }

  private static LineChart.Series series(
      List<Optional<ChartPoint>> points,
      Function<ChartPoint, Double> value,
      Ink role,
      boolean joined,
      Marker marker) {
    double[] values =
        points.stream().mapToDouble(each -> each.map(value).orElse(Double.NaN)).toArray();
    return new LineChart.Series("", places(values.length), values, role, joined, marker);
  }

  private static double[] places(int runs) {
    return IntStream.range(0, runs).asDoubleStream().toArray();
  }

  private static LineChart chart(
      String title,
      String measure,
      List<LocalDate> days,
      List<LineChart.Series> series,
      List<LineChart.Rule> rules) {
    double top =
        DoubleStream.concat(
                series.stream().flatMapToDouble(each -> Arrays.stream(each.y())),
                rules.stream().filter(rule -> !rule.upright()).mapToDouble(LineChart.Rule::at))
            .filter(Double::isFinite)
            .max()
            .orElse(1);
    return new LineChart(title, runs(days), Axis.linear(measure, 0, 1.15 * top), series, rules);
  }

  /** Round numbers where the range is too narrow for powers of ten to tell much. */
  private static List<Ruler.Tick> logTicks(double from, double to, int wanted) {
    return to - from > 1.3
        ? Ruler.decades("").ticks(from, to, wanted)
        : Ruler.round(Math.pow(10, from), Math.pow(10, to), wanted).stream()
            .map(tick -> new Ruler.Tick(Math.log10(tick.at()), tick.label()))
            .toList();
  }

  private static Axis runs(List<LocalDate> days) {
    Ruler dates =
        (_, _, wanted) ->
            IntStream.iterate(
                    0,
                    run -> run < days.size(),
                    run -> run + Math.ceilDiv(days.size(), Math.max(1, wanted)))
                .mapToObj(run -> new Ruler.Tick(run, DAY.format(days.get(run))))
                .toList();
    return new Axis("", -0.5, days.size(), dates, true);
  }
}
