package org.residua.engine.train;

import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import org.residua.engine.assay.Axes;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.CellKind;
import org.residua.engine.phenotype.Expectation;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.tree.PopulationRole;

/** Makes a control into another person's tube, run on another day. */
final class Drift {
  /**
   * How far a stain differs between tubes, in model units, with T cells to align by and without.
   */
  private static final double ALIGNED_STAIN = 0.08;

  private static final double UNALIGNED_STAIN = 0.25;

  /** How far one B population's centre moves between people. */
  private static final double BETWEEN_PEOPLE = 0.08;

  /** The error of a spillover coefficient, of which each tube gets two. */
  private static final double MATRIX_ERROR = 0.015;

  /** The share of tubes from patients whose therapy has removed the normal B cells. */
  private static final double TREATED = 0.2;

  /** The usual share of extra dead cells, which varies tenfold. */
  private static final double DEAD = 5e-4;

  private final Atlas atlas;
  private final RandomGenerator random;
  private final boolean treated;
  private final double[] stain;

  Drift(Atlas atlas, RandomGenerator random) {
    this.atlas = atlas;
    this.random = random;
    treated = random.nextDouble() < TREATED;
    stain = new double[atlas.normals().axes().size()];
    for (int axis = Axes.FIRST_MARKER; axis < stain.length; axis++) {
      stain[axis] =
          random.nextGaussian(
              0, atlas.normals().marksTCells(axis) ? ALIGNED_STAIN : UNALIGNED_STAIN);
    }
  }

  /** The control's cells and some more, as this tube shows them. */
  Candidates apply(Control control, float[][] clone, CellScorer scorer) {
    Candidates cells = control.cells();
    float[][] levels = Arrays.stream(cells.levels()).map(float[]::clone).toArray(float[][]::new);
    BitSet lost = new BitSet();
    for (int[] population : control.bCells()) {
      double kept = treated ? 0.005 : StrictMath.exp(-Math.abs(random.nextGaussian(0, 0.6)));
      Arrays.stream(population).filter(_ -> random.nextDouble() > kept).forEach(lost::set);
      move(levels, population);
    }
    Candidates all =
        cells
            .withLevels(levels)
            .where(cell -> !lost.get(cell))
            .plus(deadCells(cells.leukocytes()), false)
            .plus(clone, true);
    Arrays.stream(Columns.range(Axes.FIRST_MARKER, stain.length))
        .forEach(axis -> stain(all.levels()[axis], axis));
    misCompensate(all.levels());
    misCompensate(all.levels());
    return all.scoredFrom(all.neighbours(), scorer);
  }

  private void move(float[][] levels, int[] population) {
    for (float[] column : levels) {
      float step = (float) random.nextGaussian(0, BETWEEN_PEOPLE);
      for (int cell : population) {
        column[cell] += step;
      }
    }
  }

  private float[][] deadCells(int leukocytes) {
    CellKind dead = atlas.textbook(PopulationRole.ARTEFACT::equals).getFirst();
    double[] spread =
        Arrays.stream(atlas.cloneSpread()).map(width -> dead.usualWidth() * width).toArray();
    int count =
        (int) (leukocytes * Math.min(0.02, DEAD * StrictMath.pow(10, random.nextGaussian(0, 0.7))));
    return Component.of(dead.draw(atlas.normals(), random), spread).draw(count, random);
  }

  private void stain(float[] levels, int axis) {
    double bright = atlas.normals().b()[axis];
    double hidden = atlas.underTherapy(atlas.normals().b())[axis];
    for (int cell = 0; cell < levels.length; cell++) {
      if (treated && hidden < bright && levels[cell] > hidden + 0.5) {
        levels[cell] = (float) random.nextGaussian(hidden, 0.35);
      }
      levels[cell] += (float) (stain[axis] * Expectation.shown(levels[cell]));
    }
  }

  private void misCompensate(float[][] levels) {
    int inputs = atlas.normals().axes().inputs();
    float[] from = levels[random.nextInt(Axes.FIRST_MARKER, inputs)];
    float[] to = levels[random.nextInt(Axes.FIRST_MARKER, inputs)];
    double error = random.nextGaussian(0, MATRIX_ERROR);
    for (int cell = 0; cell < to.length; cell++) {
      double value = StrictMath.sinh(to[cell]) + error * StrictMath.sinh(from[cell]);
      to[cell] =
          (float)
              Math.copySign(StrictMath.log(Math.abs(value) + Math.sqrt(value * value + 1)), value);
    }
  }
}
