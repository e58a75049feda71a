package org.residua.engine.train;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.KnownPopulation;
import org.residua.engine.assay.Origin;
import org.residua.engine.linear.Columns;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.screen.Census;
import org.residua.engine.screen.Decision;
import org.residua.engine.screen.Membership;
import org.residua.engine.screen.Sweep;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/**
 * The cells that one file gives to training, as {@code [axis][cell]}.
 *
 * @param others a sample of the events that are not candidates for CLL, debris included, on the
 *     network's inputs
 * @param candidates a control's candidates, less any clone, likewise; none from a patient, whose
 *     may be CLL
 * @param clones a patient's clones
 */
record Donor(Origin.TrainingFile file, float[][] others, float[][] candidates, List<Clone> clones) {
  private static final int MOST_OTHERS = 120_000;
  private static final int MOST_OF_A_CLONE = 5000;

  /**
   * One clone.
   *
   * @param cells on every axis
   */
  record Clone(KnownPopulation known, float[][] cells) {}

  /** A file that is known to hold CLL, and its place among the training files. */
  static Donor patient(
      int place, AlignedEvents events, TrainingTube tube, Atlas atlas, Progress progress) {
    Sample sample = events.sample();
    Sweep sweep =
        Sweep.of(events, atlas.normals(), CellScorer.textbook(atlas), progress.part(0, 0.5));
    Census census = Census.of(sweep.candidates(), atlas, progress.part(0.5, 1));
    List<BitSet> members =
        tube
            .corrected()
            .map(
                all ->
                    all.stream()
                        .filter(each -> each.role() == PopulationRole.CLL)
                        .map(FoundPopulation::events)
                        .toList())
            .orElseGet(() -> clonesIn(census))
            .stream()
            .map(cells -> EventSets.both(cells, sample.gates().viable()))
            .filter(cells -> cells.cardinality() >= Decision.LEAST_CELLS)
            .toList();
    List<Clone> clones =
        members.stream()
            .map(rows -> clone(place, events.columns(Columns.draw(rows, MOST_OF_A_CLONE)), census))
            .toList();
    int cells = members.stream().mapToInt(BitSet::cardinality).sum();
    return new Donor(
        file(sample, false, cells),
        others(events, sweep.candidates(), members),
        events.inputs(new int[0]),
        clones);
  }

  /** A sample of the events that are neither candidates nor in any of some sets. */
  static float[][] others(AlignedEvents events, Candidates cells, List<BitSet> without) {
    BitSet others = new BitSet();
    others.set(0, events.sample().events());
    Arrays.stream(cells.rows(), cells.neighbours(), cells.size()).forEach(others::clear);
    without.forEach(others::andNot);
    return events.inputs(Columns.draw(others, MOST_OTHERS));
  }

  static Origin.TrainingFile file(Sample sample, boolean control, int cloneCells) {
    return new Origin.TrainingFile(
        sample.name(),
        sample.table().sources().getFirst().sha256(),
        control,
        sample.gates().leukocytes().cardinality(),
        cloneCells);
  }

  private static List<BitSet> clonesIn(Census census) {
    Decision decision = Decision.of(census.peaks(), Cutoffs.DEFAULT);
    Membership membership = Membership.of(census, decision);
    return decision.clones().stream().map(membership::rows).toList();
  }

  private static Clone clone(int place, float[][] cells, Census census) {
    double[] centre = new double[cells.length];
    Arrays.fill(centre, Double.NaN);
    double[] spread = centre.clone();
    for (int axis : census.candidates().searched()) {
      centre[axis] = Columns.median(cells[axis]);
      spread[axis] = Math.max(0.1, Columns.spread(cells[axis]));
    }
    return new Clone(
        new KnownPopulation(
            place,
            FoundPopulation.CLL,
            census.opinions().asUsual(centre),
            spread,
            Double.NaN,
            1,
            1),
        cells);
  }
}
