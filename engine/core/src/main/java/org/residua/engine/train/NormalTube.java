package org.residua.engine.train;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.KnownPopulation;
import org.residua.engine.assay.Origin;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.screen.Census;
import org.residua.engine.screen.Peak;
import org.residua.engine.screen.Sweep;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/**
 * A training file that should hold no clone, boiled down to what training needs.
 *
 * @param place among the training files
 * @param white the rows of all its leukocytes
 * @param others a sample of the events that are no candidates, on the network's inputs
 * @param leukocytes a sample of them on every axis, whose rows are the sample's
 */
record NormalTube(
    int place,
    Origin.TrainingFile file,
    TrainingTube.Use use,
    Census census,
    BitSet white,
    float[][] others,
    Cloud leukocytes) {

  static NormalTube of(
      int place,
      AlignedEvents events,
      TrainingTube tube,
      Atlas atlas,
      int shown,
      Progress progress) {
    Sample sample = events.sample();
    Sweep sweep =
        Sweep.of(events, atlas.normals(), CellScorer.textbook(atlas), progress.part(0, 0.5));
    BitSet marked =
        EventSets.union(
            tube.corrected().stream()
                .flatMap(List::stream)
                .filter(each -> each.role().abnormal())
                .map(FoundPopulation::events));
    Candidates cells = sweep.candidates();
    int[] rows = Columns.draw(EventSets.without(sample.gates().leukocytes(), marked), shown);
    return new NormalTube(
        place,
        Donor.file(sample, true, 0),
        tube.use(),
        Census.of(
            cells.where(cell -> !marked.get(cells.rows()[cell])), atlas, progress.part(0.5, 1)),
        sample.gates().leukocytes(),
        Donor.others(events, cells, List.of(marked)),
        Cloud.of(events.columns(rows), rows, 1));
  }

  /** Its populations as the table alone names them, less any that is plainly CLL. */
  List<KnownPopulation> witnessed(double weight) {
    return populations(
        census,
        peak -> peak.opinion().logOdds(PopulationRole.CLL::equals) < Cutoffs.DEFAULT.call(),
        weight);
  }

  /** Those of a census's populations that pass a test, each as the likeliest normal kind. */
  List<KnownPopulation> populations(Census named, Predicate<Peak> normal, double weight) {
    return named.peaks().stream()
        .filter(normal)
        .map(
            peak ->
                new KnownPopulation(
                    place,
                    peak.normalName(),
                    named.opinions().asUsual(peak.seen().centre()),
                    peak.seen().spread(),
                    peak.seen().share(),
                    peak.seen().width(),
                    weight))
        .toList();
  }
}
