package org.residua.engine.train;

import static org.residua.engine.assay.VirtualResult.Planted.ATYPICAL_CLL;
import static org.residua.engine.assay.VirtualResult.Planted.NOTHING;
import static org.residua.engine.assay.VirtualResult.Planted.OTHER_LYMPHOMA;
import static org.residua.engine.assay.VirtualResult.Planted.TYPICAL_CLL;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reference;
import org.residua.engine.assay.VirtualResult.Planted;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.phenotype.CellKind;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.screen.Census;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/**
 * Makes virtual tubes from a lab's controls and puts them through the real search. A tube is named
 * without the populations of the files that it was made from.
 */
record VirtualLab(Cohort cohort, Reference reference, CellScorer scorer, long seed) {
  private static final List<Planted> TURNS =
      List.of(
          NOTHING,
          TYPICAL_CLL,
          NOTHING,
          ATYPICAL_CLL,
          TYPICAL_CLL,
          NOTHING,
          OTHER_LYMPHOMA,
          TYPICAL_CLL,
          NOTHING,
          ATYPICAL_CLL);

  /** Cells of a CLL clone, from just above the usual limit up. */
  private static final int[] CLL_CELLS = {26, 50, 100, 500};

  /** Shares of the leukocytes for another lymphoma. */
  private static final double[] LYMPHOMA_SHARES = {0.01, 0.02, 0.1};

  private static final int AT_ONCE = 8;

  List<VirtualTube> run(int count, Progress progress) {
    Atlas table = Atlas.of(PhenotypeTable.USUAL, reference.normals());
    List<VirtualTube> tubes = new ArrayList<>();
    for (int from = 0; from < count; from += AT_ONCE) {
      progress.report("Screening virtual tubes", (double) from / count);
      tubes.addAll(
          IntStream.range(from, Math.min(count, from + AT_ONCE))
              .parallel()
              .mapToObj(i -> tube(i, table))
              .toList());
    }
    return tubes;
  }

  private VirtualTube tube(int number, Atlas table) {
    RandomGenerator random = new SplittableRandom(seed + 1_000_003L * number).split();
    List<Control> controls = cohort.controls();
    Control control =
        controls.get((number % TURNS.size() + number / TURNS.size()) % controls.size());
    Planted planted = TURNS.get(number % TURNS.size());
    int leukocytes = control.cells().leukocytes();
    int cells =
        switch (planted) {
          case NOTHING -> 0;
          case OTHER_LYMPHOMA ->
              (int) (leukocytes * LYMPHOMA_SHARES[random.nextInt(LYMPHOMA_SHARES.length)]);
          default -> CLL_CELLS[random.nextInt(CLL_CELLS.length)];
        };
    List<Donor.Clone> real = cohort.clones();
    Donor.Clone own =
        planted == TYPICAL_CLL && !real.isEmpty() && random.nextBoolean()
            ? real.get(random.nextInt(real.size()))
            : null;
    int ownFile = own == null ? control.place() : own.known().file();
    Atlas atlas =
        table.with(
            reference.known().stream()
                .filter(k -> k.file() != control.place() && k.file() != ownFile)
                .toList());
    float[][] clone =
        own == null
            ? Component.of(centre(planted, atlas, random), atlas.cloneSpread()).draw(cells, random)
            : Columns.pick(own.cells(), random.ints(cells, 0, own.cells()[0].length).toArray());
    Candidates tube = new Drift(atlas, random).apply(control, clone, scorer);
    return new VirtualTube(
        control.place(),
        control.marrow(),
        planted,
        cells,
        tube.leukocytes(),
        Census.of(tube, atlas, Progress.NONE).peaks());
  }

  private static double[] centre(Planted planted, Atlas atlas, RandomGenerator random) {
    Normals normals = atlas.normals();
    if (planted == OTHER_LYMPHOMA) {
      List<CellKind> kinds = atlas.textbook(PopulationRole.SUSPECT::equals);
      return kinds.get(random.nextInt(kinds.size())).draw(normals, random);
    }
    List<CellKind> kinds = atlas.textbook(PopulationRole.CLL::equals);
    if (planted == ATYPICAL_CLL && kinds.size() > 1) {
      return kinds.get(random.nextInt(1, kinds.size())).draw(normals, random);
    }
    return atlas.typicalClone().draw(normals, random);
  }
}
