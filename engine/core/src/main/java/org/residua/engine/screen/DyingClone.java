package org.residua.engine.screen;

import java.util.List;
import java.util.Optional;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.prepare.Flag;
import org.residua.engine.tree.PopulationRole;

/**
 * A clone that has shrunk and lost staining lies where dead cells do. But dead cells are of every
 * kind and stage, and scatter widely, while a clone's cells stay as alike as living ones.
 */
final class DyingClone {
  /** A population this many times as wide in scatter as normal B cells is still of one kind. */
  private static final double COMPACT = 1.3;

  /** The network gives dead cells less than this on average. */
  private static final double LEAST_SCORE = 0.15;

  /** The search cuts many dead cells into compact slices, each a smaller part of them than this. */
  private static final double LEAST_PART = 0.1;

  private DyingClone() {}

  /** The flag, if more such cells were set aside than were counted as CLL. */
  static Optional<Flag> among(Decision decision, Normals normals, int counted) {
    List<Peak> shrunk =
        decision.with(PopulationRole.ARTEFACT::equals).stream()
            .flatMap(group -> group.peaks().stream())
            .filter(peak -> peak.seen().centre()[Axes.FORWARD] < 0)
            .toList();
    double all = shrunk.stream().mapToDouble(Peak::gated).sum();
    long cells =
        Math.round(
            shrunk.stream()
                .filter(
                    peak -> peak.gated() >= LEAST_PART * all && likeAClone(peak.seen(), normals))
                .mapToDouble(Peak::gated)
                .sum());
    return Optional.of(
            Flag.of(
                Flag.Kind.CLONE_OUTSIDE_GATES,
                "%,d cells were taken for dead and not counted, but they are as alike as a clone's"
                    + " cells, and resemble CLL.",
                cells))
        .filter(_ -> cells >= Math.max(2 * Decision.LEAST_CELLS, counted));
  }

  private static boolean likeAClone(Sighting seen, Normals normals) {
    return seen.score() > LEAST_SCORE
        && seen.spread()[Axes.FORWARD] < COMPACT * normals.spread(Axes.FORWARD)
        && seen.spread()[Axes.SIDE] < COMPACT * normals.spread(Axes.SIDE);
  }
}
