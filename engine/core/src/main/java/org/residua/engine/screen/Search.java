package org.residua.engine.screen;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Growth;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.mixture.Thinning;
import org.residua.engine.work.Progress;

/** Fits a mixture to a tube's candidates. It knows densities and scores, and no marker by name. */
final class Search {
  /** A cell that scores above this is among the last to be thinned away. */
  static final float HINT = 0.1f;

  private static final int POINTS = 3000;

  private Search() {}

  static Mixture of(Candidates cells, Normals normals, Progress progress) {
    Cloud all = cells.cloud();
    IntPredicate neighbour = cell -> cell < cells.neighbours();
    IntPredicate high = cell -> cells.scores()[cell] > HINT;
    Cloud neighbours = all.where(neighbour);
    Cloud likely = all.where(neighbour.negate().and(high));
    Cloud others = all.where(neighbour.negate().and(high.negate()));

    // The large populations come first, or their unexplained edges would pass for small ones.
    Cloud even =
        Cloud.join(
            neighbours.share(POINTS / 3), likely.share(POINTS / 6), others.share(POINTS * 2 / 3));
    Mixture outline = Growth.outline(even, usualSpread(cells, normals), progress.part(0, 0.2));
    Cloud fine =
        Cloud.join(
            Thinning.bySurprise(neighbours, outline, POINTS * 2 / 3),
            Thinning.bySurprise(likely, outline, POINTS),
            Thinning.bySurprise(others, outline, POINTS * 3 / 2));
    float[] guide = Columns.pick(cells.scores(), fine.rows());
    int[] worth = Columns.filter(Columns.all(fine.size()), p -> !neighbour.test(fine.rows()[p]));
    return Growth.detail(outline.on(fine), guide, worth, progress.part(0.3, 1));
  }

  /** The width of one population along each searched axis. */
  static double[] usualSpread(Candidates cells, Normals normals) {
    return Arrays.stream(cells.searched()).mapToDouble(normals::spread).toArray();
  }
}
