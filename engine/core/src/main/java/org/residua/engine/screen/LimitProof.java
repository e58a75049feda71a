package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/** Proves a negative's limit: adds a clone to a copy of the tube, and searches that afresh. */
record LimitProof(
    Census census, Decision decision, Atlas atlas, Cutoffs cutoffs, CellScorer scorer) {
  /** Multiples of the limit that are tried in turn. */
  private static final double[] RUNGS = {1, 1.5, 2.25, 5, 10, 25, 50, 125};

  /** How many of its spreads between patients the typical clone is moved towards cover. */
  private static final double HARDNESS = 1.7;

  /** The worst outcome for a typical clone and for each of the patient's own. */
  LimitCheck check(int cells, List<double[]> patient, Progress progress) {
    List<double[]> clones = new ArrayList<>(patient);
    clones.add(hardTypical());
    return IntStream.range(0, clones.size())
        .mapToObj(
            i ->
                check(
                    cells,
                    clones.get(i),
                    progress.part((double) i / clones.size(), (i + 1.0) / clones.size())))
        .max(
            Comparator.comparingInt(
                check -> check.proven() ? check.provenCells() : Integer.MAX_VALUE))
        .orElseThrow();
  }

  private LimitCheck check(int added, double[] centre, Progress progress) {
    int recovered = 0;
    for (int rung = 0; rung < RUNGS.length; rung++) {
      progress.report("Checking the limit", (double) rung / RUNGS.length);
      int provenCells = (int) Math.ceil(RUNGS[rung] * added);
      int back = recovered(provenCells, centre);
      recovered = rung == 0 ? back : recovered;
      if (2 * back >= provenCells) {
        return new LimitCheck(added, recovered, provenCells);
      }
    }
    return new LimitCheck(added, recovered, LimitCheck.NEVER);
  }

  /**
   * How many added cells end in a population that would keep the tube from being negative. One that
   * the tube already had may be another clone or be set aside by a person, and would take a few
   * added cells with it. So they count there only if they make it half as large again.
   */
  private int recovered(int added, double[] centre) {
    float[][] clone =
        Component.of(centre, atlas.cloneSpread()).draw(added, new SplittableRandom(added));
    Candidates cells = census.candidates();
    Census copy =
        Census.of(cells.plus(clone, true).scoredFrom(cells.size(), scorer), atlas, Progress.NONE);
    double before = decision.cells(PopulationRole::abnormal);
    double back =
        Decision.of(copy.peaks(), cutoffs).with(PopulationRole::abnormal).stream()
            .filter(group -> 2 * group.added() >= Math.min(before, group.gated() - group.added()))
            .mapToDouble(Group::added)
            .sum();
    return (int) Math.min(added, Math.round(back));
  }

  /** Typical clones differ, so the limit must hold for one that leans towards its best cover. */
  private double[] hardTypical() {
    double[] centre = census.opinions().stained(atlas.typicalCentre());
    List<Sighting> seen = census.peaks().stream().map(Peak::seen).toList();
    if (seen.isEmpty()) {
      return centre;
    }
    float[][] place =
        Columns.of(
            Arrays.stream(census.candidates().searched()).mapToDouble(a -> centre[a]).toArray());
    int cover =
        IntStream.range(0, seen.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> census.hills().get(i).heightAt(place)))
            .orElseThrow();
    return atlas.typicalClone().leaning(centre, seen.get(cover).centre(), HARDNESS);
  }
}
