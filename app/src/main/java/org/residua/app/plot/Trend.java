package org.residua.app.plot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.residua.app.plot.LineChart.Rule;
import org.residua.app.plot.LineChart.Series;
import org.residua.engine.result.Limits;

/** A patient's results over time, on a log scale, with one line for each kind of specimen. */
public final class Trend {

  private Trend() {}

  /**
   * One result.
   *
   * @param percent the level, or the limit of detection when nothing was detected
   * @param therapy empty when there was none, or it is unknown
   * @param external typed in from another laboratory's report
   * @param otherClone the level is that of a clone which is not CLL
   */
  public record Point(
      LocalDate date,
      String specimen,
      String therapy,
      double percent,
      boolean detected,
      boolean external,
      boolean otherClone) {
    /** A result for CLL. */
    public Point(
        LocalDate date,
        String specimen,
        String therapy,
        double percent,
        boolean detected,
        boolean external) {
      this(date, specimen, therapy, percent, detected, external, false);
    }

    private String line() {
      return otherClone ? specimen + ", other clone" : specimen;
    }
  }

  /** The chart of one or more results, in any order. */
  public static LineChart of(String title, List<Point> results) {
    List<Point> points = results.stream().sorted(Comparator.comparing(Point::date)).toList();
    List<Series> series = new ArrayList<>();
    List<String> specimens = points.stream().map(Point::line).distinct().sorted().toList();
    for (String specimen : specimens) {
      Ink role = Ink.series(specimens.indexOf(specimen));
      List<Point> own = where(points, point -> point.line().equals(specimen));
      // Shapes tell the lines apart where print has no colour.
      Marker shape =
          own.getFirst().otherClone()
              ? Marker.DIAMOND
              : specimen.contains("blood") ? Marker.DOT : Marker.SQUARE;
      series.add(series("", own, role, true, Marker.NONE));
      series.add(
          series(specimen, where(own, p -> p.detected() && !p.external()), role, false, shape));
      series.add(series("", where(own, p -> !p.detected()), role, false, Marker.BELOW));
      series.add(
          series(
              "", where(own, p -> p.detected() && p.external()), role, false, Marker.OPEN_SQUARE));
    }
    if (points.stream().anyMatch(point -> !point.detected())) {
      series.add(series("Below the LOD shown", List.of(), Ink.OTHER, false, Marker.BELOW));
    }
    if (points.stream().anyMatch(Point::external)) {
      series.add(series("External result", List.of(), Ink.OTHER, false, Marker.OPEN_SQUARE));
      // An undetected outside result keeps its triangle, with the square set above it.
      List<Point> below = where(points, point -> point.external() && !point.detected());
      Series marks = series("", below, Ink.OTHER, false, Marker.OPEN_SQUARE);
      Arrays.setAll(marks.y(), i -> marks.y()[i] + 0.4);
      series.add(marks);
    }
    var range = points.stream().mapToDouble(Point::percent).summaryStatistics();
    Axis level =
        Axis.log(
            points.stream().anyMatch(Point::otherClone) ? "Of leukocytes" : "CLL, of leukocytes",
            "%",
            Math.min(0.001, range.getMin()) / 2.5,
            Math.max(1, range.getMax()) * 4);
    Axis time = Axis.dates(points.getFirst().date(), points.getLast().date());
    return new LineChart(title, time, level, series, rules(points));
  }

  /** The decision threshold, and a line at the first sample under each therapy. */
  private static List<Rule> rules(List<Point> points) {
    List<Rule> rules = new ArrayList<>();
    rules.add(new Rule("0.01% threshold", Math.log10(Limits.THRESHOLD_PERCENT), false));
    String therapy = "";
    for (Point point : points) {
      if (!point.therapy().isEmpty() && !point.therapy().equals(therapy)) {
        therapy = point.therapy();
        rules.add(new Rule(therapy, (double) point.date().toEpochDay(), true));
      }
    }
    return rules;
  }

  private static List<Point> where(List<Point> points, Predicate<Point> test) {
    return points.stream().filter(test).toList();
  }

  private static Series series(
      String name, List<Point> points, Ink role, boolean joined, Marker marker) {
    return new Series(
        name,
        points.stream().mapToDouble(point -> (double) point.date().toEpochDay()).toArray(),
        points.stream().mapToDouble(point -> Math.log10(point.percent())).toArray(),
        role,
        joined,
        marker);
  }
}
