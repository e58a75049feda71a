package org.residua.engine.metric;

import java.util.function.IntPredicate;

/** A two-by-two table of calls against the truth. A rate with nothing to divide by is NaN. */
public record Confusion(
    long truePositives, long falsePositives, long trueNegatives, long falseNegatives) {
  public static final Confusion EMPTY = new Confusion(0, 0, 0, 0);

  /** Counts the rows from 0 up to {@code rows}. */
  public static Confusion of(int rows, IntPredicate truth, IntPredicate called) {
    var counts = new long[4];
    for (int row = 0; row < rows; row++) {
      counts[(truth.test(row) ? 2 : 0) + (called.test(row) ? 1 : 0)]++;
    }
    return new Confusion(counts[3], counts[1], counts[0], counts[2]);
  }

  public Confusion plus(Confusion other) {
    return new Confusion(
        truePositives + other.truePositives,
        falsePositives + other.falsePositives,
        trueNegatives + other.trueNegatives,
        falseNegatives + other.falseNegatives);
  }

  /** The table that results when every call is reversed. */
  public Confusion reversed() {
    return new Confusion(falseNegatives, trueNegatives, falsePositives, truePositives);
  }

  public long positives() {
    return truePositives + falseNegatives;
  }

  public long negatives() {
    return trueNegatives + falsePositives;
  }

  public long called() {
    return truePositives + falsePositives;
  }

  /** Sensitivity, or recall. */
  public double tpr() {
    return (double) truePositives / positives();
  }

  /** Specificity. */
  public double tnr() {
    return (double) trueNegatives / negatives();
  }

  public double precision() {
    return (double) truePositives / called();
  }

  public double f1() {
    return 2.0 * truePositives / (positives() + called());
  }

  /** Matthews' correlation; 0, its limit, when the calls or the truth are all of one kind. */
  public double mcc() {
    double margins =
        (double) called() * positives() * negatives() * (trueNegatives + falseNegatives);
    double agreement =
        (double) truePositives * trueNegatives - (double) falsePositives * falseNegatives;
    return margins == 0 ? 0 : agreement / Math.sqrt(margins);
  }

  /** False calls among a million truly negative cells. */
  public double falsePerMillion() {
    return 1e6 * falsePositives / negatives();
  }
}
