package org.residua.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.model.Stratum;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.CellKind;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.tree.PopulationRole;

/** The cells whose class is known without labels, and their shares of a batch. */
final class Anchors {
  static final int BATCH = 512;

  private static final int HARD_NEGATIVES = 5000;
  private static final int PER_FILE = 20_000;
  private static final int PER_POPULATION = 2000;

  /** Stands in for the staining that differs between tubes, and between clones as well. */
  private static final float NORMAL_JITTER = 0.25f;

  private static final float CLONE_JITTER = 0.4f;

  /**
   * A marker this far below its level on B cells is dim, and on a variant may be as bright as
   * there.
   */
  private static final double DIM = 0.9;

  /** The share of its level that a variant keeps of any other marker. */
  private static final double LEFT_OF_A_MARKER = 0.25;

  private final List<Donor> donors;
  private final float[][] others;
  private final float[][] candidates;
  private final float[][] normalVariants;
  private final float[][] clones;
  private final float[][] cloneVariants;

  /** Each file weighs the same, however many cells it holds. */
  Anchors(Normals normals, List<Donor> donors) {
    this.donors = donors;
    Atlas atlas = Atlas.of(PhenotypeTable.USUAL, normals);
    others = evenly(donors, Donor::others);
    candidates = evenly(donors, Donor::candidates);
    normalVariants =
        drawnAround(
            atlas.centres(
                role -> role == PopulationRole.NORMAL_B || role == PopulationRole.ARTEFACT),
            normals.spread());
    List<float[][]> typical = new ArrayList<>();
    typical.add(drawnAround(List.of(atlas.typicalCentre()), normals.spread()));
    donors.stream()
        .flatMap(donor -> donor.clones().stream())
        .forEach(
            clone ->
                typical.add(
                    resampled(
                        Arrays.copyOf(clone.cells(), normals.axes().inputs()), PER_POPULATION)));
    List<float[][]> atypical = new ArrayList<>();
    for (float[][] cells : typical) {
      double[] centre = Arrays.stream(cells).mapToDouble(Columns::median).toArray();
      for (double[] variant : variantsOf(centre, atlas)) {
        atypical.add(Columns.moved(cells, centre, variant));
        atypical.add(Columns.moved(cells, centre, atlas.underTherapy(variant)));
      }
    }
    clones = Columns.join(typical);
    cloneVariants = Columns.join(atypical);
  }

  /**
   * A clone as the table's other rows for CLL have it, and with each telling marker lost in turn.
   */
  private static List<double[]> variantsOf(double[] clone, Atlas atlas) {
    Normals normals = atlas.normals();
    double[] typical = atlas.typicalCentre();
    List<double[]> variants = new ArrayList<>();
    for (CellKind kind : atlas.textbook(PopulationRole.CLL::equals)) {
      double[] other = kind.centre(normals);
      variants.add(
          IntStream.range(0, clone.length)
              .mapToDouble(a -> clone[a] + other[a] - typical[a])
              .toArray());
    }
    for (int axis = Axes.FIRST_MARKER; axis < clone.length; axis++) {
      double[] variant = clone.clone();
      variant[axis] =
          clone[axis] < normals.b()[axis] - DIM
              ? normals.b()[axis]
              : LEFT_OF_A_MARKER * clone[axis];
      if (Math.abs(variant[axis] - clone[axis]) > DIM) {
        variants.add(variant);
      }
    }
    return variants;
  }

  /** The strata before there is a network to find hard negatives with. */
  List<Stratum> strata() {
    return strata(candidates);
  }

  /** The strata, with a fifth of each batch from the normal cells that now score highest. */
  List<Stratum> strata(CellScorer scorer) {
    List<float[][]> hardest = new ArrayList<>();
    for (Donor donor : donors) {
      // A patient's other cells hold the outliers of their clone.
      if (donor.file().control()) {
        hardest.add(highest(Columns.join(List.of(donor.candidates(), donor.others())), scorer));
      }
    }
    return strata(highest(Columns.join(hardest), scorer));
  }

  private List<Stratum> strata(float[][] hard) {
    return List.of(
        stratum(others, 0, 140, NORMAL_JITTER),
        stratum(candidates, 0, 90, NORMAL_JITTER),
        stratum(normalVariants, 0, 42, NORMAL_JITTER),
        stratum(hard, 0, 90, NORMAL_JITTER),
        stratum(clones, 1, 80, CLONE_JITTER),
        stratum(cloneVariants, 1, 70, CLONE_JITTER));
  }

  private static Stratum stratum(float[][] cells, int anchor, int share, float jitter) {
    float[] jitters = new float[cells.length];
    Arrays.fill(jitters, jitter);
    Arrays.fill(jitters, 0, Axes.FIRST_MARKER, jitter / 2);
    return new Stratum(cells, anchor, share, jitters);
  }

  private static float[][] highest(float[][] cells, CellScorer scorer) {
    float[] scores = scorer.score(cells);
    float[] sorted = scores.clone();
    Arrays.sort(sorted);
    float least = sorted[Math.max(0, sorted.length - HARD_NEGATIVES)];
    return Columns.pick(
        cells, IntStream.range(0, scores.length).filter(i -> scores[i] >= least).toArray());
  }

  private static float[][] evenly(List<Donor> donors, Function<Donor, float[][]> part) {
    return Columns.join(
        donors.stream()
            .map(part)
            // A few cells are not blown up into a whole file's share.
            .map(cells -> resampled(cells, Math.min(PER_FILE, 20 * cells[0].length)))
            .toList());
  }

  private static float[][] resampled(float[][] cells, int count) {
    long size = cells[0].length;
    return Columns.pick(
        cells, IntStream.range(0, count).map(i -> (int) (i * size / count)).toArray());
  }

  private static float[][] drawnAround(List<double[]> centres, double[] spread) {
    SplittableRandom random = new SplittableRandom(centres.size());
    float[][] cells = new float[spread.length][centres.size() * PER_POPULATION];
    for (int axis = 0; axis < spread.length; axis++) {
      for (int cell = 0; cell < cells[axis].length; cell++) {
        double centre = centres.get(cell / PER_POPULATION)[axis];
        cells[axis][cell] = (float) random.nextGaussian(centre, spread[axis]);
      }
    }
    return cells;
  }
}
