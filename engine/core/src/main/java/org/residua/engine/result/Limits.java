package org.residua.engine.result;

import org.residua.engine.screen.DetectionLimit;

/**
 * A lab's limits of detection and quantification.
 *
 * @param lodCells the fewest cells that count as a clone
 * @param lloqCells the fewest that are given as a percentage
 * @param validatedLodPercent no lower limit of detection is claimed, however many cells are counted
 */
public record Limits(int lodCells, int lloqCells, double validatedLodPercent)
    implements DetectionLimit {
  /** The decision threshold. */
  public static final double THRESHOLD_PERCENT = 0.01;

  /** A compact group of this many cells is never passed over, though it is below the limit. */
  public static final int REVIEW_CELLS = 10;

  public static final Limits DEFAULT = new Limits(20, 50, 0.001);

  public Limits {
    if (lodCells < REVIEW_CELLS || lloqCells < lodCells) {
      throw new IllegalArgumentException(
          "the limit of detection needs at least 10 cells, and that of quantification no fewer");
    }
    if (!(validatedLodPercent > 0 && validatedLodPercent <= THRESHOLD_PERCENT)) {
      throw new IllegalArgumentException("the validated limit must be above 0 and at most 0.01%");
    }
  }

  @Override
  public int cellsAtLimit(int leukocytes) {
    return Math.max(lodCells, (int) Math.ceil(leukocytes * validatedLodPercent / 100 - 1e-9));
  }

  public double lodPercent(int leukocytes) {
    return percentOf(lodCells, leukocytes);
  }

  public double lloqPercent(int leukocytes) {
    return percentOf(lloqCells, leukocytes);
  }

  /** The leukocytes with which the limit of detection reaches the decision threshold. */
  public long leukocytesNeeded() {
    return lodCells * 10_000L;
  }

  /** The category that the counts give, when nothing else speaks against them. */
  public Category categoryOf(int cllCells, int leukocytes) {
    if (cllCells >= lodCells) {
      return quantifies(cllCells, leukocytes) ? Category.DETECTED : Category.DETECTED_BELOW_LLOQ;
    }
    return leukocytes >= leukocytesNeeded() ? Category.NOT_DETECTED : Category.INSUFFICIENT_CELLS;
  }

  /** Whether so many cells may be given as a percentage. */
  public boolean quantifies(int cells, int leukocytes) {
    return cells >= Math.max(lloqCells, cellsAtLimit(leukocytes));
  }

  private double percentOf(int cells, int leukocytes) {
    return Math.clamp(100.0 * cells / leukocytes, validatedLodPercent, 100);
  }
}
