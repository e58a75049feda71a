package org.residua.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.screen.CellScorer;

/**
 * Anchors kept out of training, by which it stops without cell labels. With three or more files of
 * a kind the last is held out whole; with fewer, every fifth cell of each.
 */
final class HeldOutAnchors {
  private static final int FILES_TO_SPARE_ONE = 3;
  private static final int MOST_CELLS = 15_000;

  private final List<Donor> training = new ArrayList<>();
  private final List<Donor> held = new ArrayList<>();
  private final float[][] negatives;
  private final float[][] positives;

  HeldOutAnchors(Cohort cohort) {
    List<Donor> patients = cohort.patients().stream().filter(d -> !d.clones().isEmpty()).toList();
    split(cohort.controls().stream().map(Control::donor).toList());
    split(patients);
    Normals normals = cohort.reference().normals();
    int inputs = normals.axes().inputs();
    List<float[][]> normal = new ArrayList<>();
    List<float[][]> clones = new ArrayList<>();
    for (Donor donor : held) {
      normal.addAll(List.of(some(donor.others()), some(donor.candidates())));
      donor.clones().forEach(clone -> clones.add(Arrays.copyOf(clone.cells(), inputs)));
    }
    if (clones.isEmpty()) {
      double[] typical = Atlas.of(PhenotypeTable.USUAL, normals).typicalCentre();
      clones.add(Columns.moved(Arrays.copyOf(cohort.bCells(), inputs), normals.b(), typical));
    }
    negatives = Columns.join(normal);
    positives = Columns.join(clones);
  }

  /** What is left to train on. */
  List<Donor> training() {
    return training;
  }

  /** The cross-entropy, with both classes weighing the same. */
  double loss(CellScorer scorer) {
    return (loss(scorer.score(negatives), 1) + loss(scorer.score(positives), 0)) / 2;
  }

  private static double loss(float[] scores, int wrongClass) {
    double sum = 0;
    for (float score : scores) {
      sum -= StrictMath.log(Math.max(1e-6, Math.abs(wrongClass - score)));
    }
    return sum / Math.max(1, scores.length);
  }

  private void split(List<Donor> donors) {
    if (donors.size() >= FILES_TO_SPARE_ONE) {
      training.addAll(donors.subList(0, donors.size() - 1));
      held.add(donors.getLast());
      return;
    }
    for (Donor donor : donors) {
      training.add(part(donor, false));
      held.add(part(donor, true));
    }
  }

  private static Donor part(Donor donor, boolean fifth) {
    return new Donor(
        donor.file(),
        part(donor.others(), fifth),
        part(donor.candidates(), fifth),
        donor.clones().stream()
            .map(c -> new Donor.Clone(c.known(), part(c.cells(), fifth)))
            .toList());
  }

  private static float[][] part(float[][] cells, boolean fifth) {
    return Columns.pick(
        cells, IntStream.range(0, cells[0].length).filter(i -> (i % 5 == 4) == fifth).toArray());
  }

  private static float[][] some(float[][] cells) {
    return Columns.pick(cells, Columns.draw(cells[0].length, MOST_CELLS));
  }
}
