package org.residua.engine.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/**
 * The confusion matrix at each threshold that takes in another true positive, highest first. No
 * threshold between two of these can have a better F1 or MCC.
 *
 * @param area the area under the ROC curve, with ties counted as half
 */
public record ThresholdCurve(List<Point> points, double area) {
  /** The outcome of calling every score of {@code threshold} or more. */
  public record Point(float threshold, Confusion confusion) {}

  public ThresholdCurve {
    points = List.copyOf(points);
  }

  public static ThresholdCurve of(float[] scores, IntPredicate truth) {
    float[] positive = sorted(scores, truth);
    float[] negative = sorted(scores, truth.negate());
    var points = new ArrayList<Point>();
    int missed = positive.length;
    int below = negative.length;
    double wins = 0;
    while (missed > 0) {
      float threshold = positive[missed - 1];
      int tied = 0;
      while (missed > 0 && positive[missed - 1] == threshold) {
        missed--;
        tied++;
      }
      while (below > 0 && negative[below - 1] > threshold) {
        below--;
      }
      int notAbove = below;
      while (below > 0 && negative[below - 1] == threshold) {
        below--;
      }
      wins += tied * (below + (double) notAbove) / 2;
      var confusion =
          new Confusion(positive.length - missed, negative.length - below, below, missed);
      points.add(new Point(threshold, confusion));
    }
    return new ThresholdCurve(points, wins / positive.length / negative.length);
  }

  /** The point that is best by a measure such as {@code Confusion::f1}. */
  public Point best(ToDoubleFunction<Confusion> measure) {
    return points.stream()
        .max(Comparator.comparingDouble(point -> measure.applyAsDouble(point.confusion())))
        .orElseThrow(() -> new IllegalStateException("No row is truly positive."));
  }

  private static float[] sorted(float[] scores, IntPredicate wanted) {
    var kept = new float[scores.length];
    int count = 0;
    for (int row = 0; row < scores.length; row++) {
      if (wanted.test(row)) {
        kept[count++] = Float.isNaN(scores[row]) ? Float.NEGATIVE_INFINITY : scores[row];
      }
    }
    Arrays.sort(kept, 0, count);
    return Arrays.copyOf(kept, count);
  }
}
