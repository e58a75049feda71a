package org.residua.app.plot;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.app.plot.Ruler.Tick;

/**
 * A labelled range of places. A place is whatever runs evenly along the axis: a display value, a
 * logarithm, an epoch day.
 *
 * @param piles whether events beyond the range gather on its ends, as cytometrists expect, so that
 *     none is hidden; a zoomed axis leaves them out
 */
public record Axis(String label, double min, double max, Ruler ruler, boolean piles) {
  /** Widens a range that holds a single value or none, so that it can be drawn. */
  public Axis {
    if (!Double.isFinite(min) || !Double.isFinite(max)) {
      min = 0;
      max = 1;
    } else if (max <= min) {
      double half = Math.max(0.5, Math.abs(min) / 100);
      max = min + half;
      min -= half;
    }
  }

  public static Axis linear(String label, double min, double max) {
    return new Axis(label, min, max, Ruler::round, true);
  }

  /** An axis for values from {@code min} to {@code max}, whose places are their logarithms. */
  public static Axis log(String label, String unit, double min, double max) {
    return new Axis(label, Math.log10(min), Math.log10(max), Ruler.decades(unit), true);
  }

  /** An axis whose places are epoch days, with a margin around the two dates. */
  public static Axis dates(LocalDate first, LocalDate last) {
    double from = (double) first.toEpochDay();
    double to = (double) last.toEpochDay();
    double margin = Math.max(3, (to - from) * 0.06);
    return new Axis("", from - margin, to + margin, Ruler::dates, true);
  }

  /** A linear axis that holds every finite value, with a margin. */
  public static Axis around(String label, float[]... columns) {
    float min = Float.POSITIVE_INFINITY;
    float max = Float.NEGATIVE_INFINITY;
    for (float[] column : columns) {
      for (float value : column) {
        if (Float.isFinite(value)) {
          min = Math.min(min, value);
          max = Math.max(max, value);
        }
      }
    }
    return padded(label, min, max);
  }

  /** A linear axis that holds every finite value, with a margin. */
  public static Axis around(String label, double[]... columns) {
    var range =
        Arrays.stream(columns)
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .summaryStatistics();
    return padded(label, range.getMin(), range.getMax());
  }

  /** The name of the first or second axis of a plot in which all markers are mixed. */
  public static String difference(int dimension) {
    return dimension == 0 ? "Main difference" : "Second difference";
  }

  /** The same, with the share of the cells' variance that it shows. */
  static String difference(int dimension, double share) {
    return difference(dimension) + " (" + Math.round(100 * share) + "%)";
  }

  /** An axis of named rows, in which row i lies at the place -i, so that the first is on top. */
  static Axis rows(List<String> names) {
    List<Tick> ticks =
        IntStream.range(0, names.size()).mapToObj(i -> new Tick(-i, names.get(i))).toList();
    return new Axis("", 0.5 - names.size(), 0.5, (_, _, _) -> ticks, true);
  }

  /** An axis of named columns, in which column i lies at the place i. */
  static Axis columns(List<String> names) {
    return new Axis("", -0.5, names.size() - 0.5, new Ruler.Names(names), true);
  }

  private static Axis padded(String label, double min, double max) {
    double margin = (max - min) * 0.05;
    return linear(label, min - margin, max + margin);
  }

  public Axis zoomed(double from, double to) {
    return new Axis(label, from, to, ruler, false);
  }

  public Axis labelled(String text) {
    return new Axis(text, min, max, ruler, piles);
  }

  /** How far along the axis a place is, from 0 to 1. */
  public double share(double place) {
    return (place - min) / (max - min);
  }

  public double place(double share) {
    return min + share * (max - min);
  }
}
