package org.residua.engine.phenotype;

import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.tree.PopulationRole;

/**
 * Evidence that bears on a whole role, and not on one kind of cell.
 *
 * @param ofCll what the network's scores make of the odds of CLL
 * @param ofClone what the number of high scorers makes of the odds of any clone
 * @param ofArtefact what the spread in scatter makes of the odds of dead cells and other junk
 */
record Witness(double ofCll, double ofClone, double ofArtefact) {
  /** The network's say in the odds of CLL. It saw the same markers, so it is not a full witness. */
  private static final double SCORE_WEIGHT = 1.3;

  private static final double SCORE_FLOOR = 0.03;

  /** A search can pick about this many high scorers out of any crowd. More are worth more. */
  private static final double PICKED_SCORERS = 40;

  private static final double MANY_SCORERS = 4;

  /** How widely living cells of one kind scatter against B cells, and how junk does, in decades. */
  private static final double LIVING_SPREAD = 0.04;

  private static final double JUNK = 0.12;

  private static final double JUNK_SPREAD = 0.11;

  /** A real clone can hold large and small cells, so wide scatter says no more than this. */
  private static final double MOST_FOR_JUNK = 6;

  /**
   * A slice that the search has cut from a heap of junk is narrow and scores high because of how it
   * was cut, so those count only as far as a valley parts it from the heap.
   *
   * @param onJunk the least density on the way to any junk, as a share of that at its centre
   */
  static Witness of(Sighting seen, Normals normals, double onJunk) {
    double apart = 1 - onJunk;
    double scatter = byScatter(seen, normals);
    return new Witness(
        byScores(seen),
        StrictMath.pow(byScorers(seen), apart),
        scatter < 1 ? StrictMath.pow(scatter, apart) : scatter);
  }

  double factor(PopulationRole role) {
    if (role.abnormal()) {
      return role == PopulationRole.CLL ? ofCll * ofClone : ofClone;
    }
    return role == PopulationRole.ARTEFACT ? ofArtefact : 1;
  }

  private static double byScores(Sighting seen) {
    double odds = (seen.score() + SCORE_FLOOR) / (1 + SCORE_FLOOR - seen.score());
    return StrictMath.pow(odds, SCORE_WEIGHT);
  }

  private static double byScorers(Sighting seen) {
    double scorers = seen.cells() * seen.score() / PICKED_SCORERS;
    double many = scorers * scorers / (1 + scorers * scorers);
    // A large normal population holds many high scorers too, but as a small part of its cells.
    double part = Math.min(1, 2 * seen.score());
    return 1 + MANY_SCORERS * many * part * part;
  }

  private static double byScatter(Sighting seen, Normals normals) {
    double width =
        StrictMath.log10(
                seen.spread()[Axes.FORWARD]
                    / normals.spread(Axes.FORWARD)
                    * seen.spread()[Axes.SIDE]
                    / normals.spread(Axes.SIDE))
            / 2;
    // Narrower than living cells is no likelier of junk than as narrow.
    double wider = Math.max(0, width);
    return Math.min(
        MOST_FOR_JUNK, density(wider, JUNK, JUNK_SPREAD) / density(wider, 0, LIVING_SPREAD));
  }

  private static double density(double width, double centre, double spread) {
    return Expectation.around(centre, spread, CellKind.WIDTH_RANGE).density(width, Stain.NONE, 0);
  }
}
