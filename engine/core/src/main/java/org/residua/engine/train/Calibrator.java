package org.residua.engine.train;

import java.util.List;
import java.util.function.DoubleFunction;
import org.residua.engine.assay.Calibration;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.VirtualResult;

/** Chooses the cut-offs under which a lab's virtual tubes are read at the least cost. */
final class Calibrator {
  private static final double STEP = 0.25;

  /** A few controls are no ground for moving a cut-off further than this many steps. */
  private static final int MOST_STEPS = 6;

  /**
   * Virtual tubes hold no oddity that the controls lack, so they lower one by no more than this.
   */
  private static final int MOST_STEPS_DOWN = 1;

  /** The cost of moving a cut-off by one, against that of one needless review. */
  private static final double PULL = 2;

  /** A higher review cut-off also misses clones of kinds that no virtual tube holds. */
  private static final double REVIEW_PULL = 8;

  private Calibrator() {}

  static Calibration of(List<VirtualTube> tubes) {
    Cutoffs usual = Cutoffs.DEFAULT;
    Cutoffs reviewed =
        best(tubes, REVIEW_PULL, move -> new Cutoffs(usual.call(), usual.review() + move));
    Cutoffs both =
        best(
            tubes,
            PULL,
            move ->
                new Cutoffs(Math.max(reviewed.review(), usual.call() + move), reviewed.review()));
    return new Calibration(both, tubes.stream().map(tube -> tube.result(both)).toList());
  }

  private static Cutoffs best(List<VirtualTube> tubes, double pull, DoubleFunction<Cutoffs> moved) {
    double best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int step = -MOST_STEPS_DOWN; step <= MOST_STEPS; step++) {
      double move = STEP * step;
      Cutoffs cutoffs = moved.apply(move);
      double cost =
          pull * move * move + tubes.stream().mapToDouble(tube -> cost(tube.result(cutoffs))).sum();
      best = cost < least ? move : best;
      least = Math.min(least, cost);
    }
    return moved.apply(best);
  }

  /** In needless reviews. */
  private static double cost(VirtualResult tube) {
    boolean cll =
        tube.planted() == VirtualResult.Planted.TYPICAL_CLL
            || tube.planted() == VirtualResult.Planted.ATYPICAL_CLL;
    boolean clear = tube.planted() == VirtualResult.Planted.NOTHING;
    return switch (tube.reading()) {
      case DETECTED -> clear ? 10 : cll ? 0 : 1;
      case REVIEW -> clear ? 1 : cll ? 0.3 : 0;
      case NEGATIVE -> clear ? 0 : cll ? 3 : 1;
    };
  }
}
