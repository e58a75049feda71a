package org.residua.engine.phenotype;

import java.util.List;
import org.residua.engine.assay.Axes;
import org.residua.engine.phenotype.Expectation.Place;

/** Real populations are skewed and have long arms, which a fit patches with small components. */
final class Edge {
  /** How many edges with no valley at all a population has, and how many beyond a deep one. */
  private static final double EDGES = 1;

  private static final double DETACHED_EDGES = 0.003;

  /** How fast a valley counts against an edge. */
  private static final double VALLEY_POWER = 2.5;

  /** An edge lies this many of its population's widths out, and far out on a few axes. */
  private static final double EDGE_GAP = 0.6;

  private static final double FAR_GAP = 3;
  private static final double FAR_AXES = 0.2;

  /** How much smaller than its population an edge usually is, and how that varies, in decades. */
  private static final double EDGE_PART = 1.7;

  private static final double EDGE_PART_SPREAD = 0.7;

  /** Small or dying cells are dimmer in every marker at once, by about this many model units. */
  private static final double ARM = 0.6;

  private Edge() {}

  /**
   * How thickly a population's edges are expected just where one was seen.
   *
   * @param lowest the least density on the way between them, as a share of that at the edge
   */
  static double intensity(Sighting one, Sighting parent, double lowest) {
    double intensity = EDGES * StrictMath.pow(Math.min(1, lowest), VALLEY_POWER) + DETACHED_EDGES;
    intensity *=
        Expectation.around(StrictMath.log10(parent.width()), 0.1, CellKind.WIDTH_RANGE)
            .density(StrictMath.log10(one.width()), Stain.NONE, 0);
    intensity *=
        Expectation.around(-EDGE_PART, EDGE_PART_SPREAD, CellKind.SHARE_RANGE)
            .density(StrictMath.log10(one.cells() / parent.cells()), Stain.NONE, 0);
    double place = 0;
    for (double arm : new double[] {-2 * ARM, -ARM, 0, ARM}) {
      place += (arm == 0 ? 1 : 0.25) * place(one, parent, arm);
    }
    return intensity * Chains.like(parent, one) * place;
  }

  private static double place(Sighting one, Sighting parent, double arm) {
    double density = 1;
    for (int axis = 0; axis < one.centre().length; axis++) {
      if (!Double.isNaN(one.centre()[axis])) {
        double width = parent.spread()[axis];
        double level = parent.centre()[axis];
        double usual = axis < Axes.FIRST_MARKER ? level : level + arm * Expectation.shown(level);
        List<Place> places =
            List.of(
                new Place(0, EDGE_GAP * width, 1 - FAR_AXES),
                new Place(0, FAR_GAP * width, FAR_AXES));
        density *=
            new Expectation(places, CellKind.MARKER_RANGE)
                .density(one.centre()[axis] - usual, Stain.NONE, 0.01);
      }
    }
    return density;
  }
}
