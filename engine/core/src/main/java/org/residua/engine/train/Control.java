package org.residua.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.assay.KnownPopulation;
import org.residua.engine.assay.Origin;
import org.residua.engine.linear.Columns;
import org.residua.engine.phenotype.Atlas;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.Census;
import org.residua.engine.screen.Decision;
import org.residua.engine.screen.Group;
import org.residua.engine.screen.Membership;
import org.residua.engine.screen.Peak;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.PopulationRole;

/**
 * A normal tube once it has been held against the others, with whatever is not normal left out.
 *
 * @param cells its candidates, from which virtual tubes are made
 * @param bCells those of each of its normal B populations, by their numbers
 * @param marrow whether it is rich in B precursors
 * @param leukocytes a sample of them, on every axis
 */
record Control(
    int place,
    Donor donor,
    List<KnownPopulation> known,
    Candidates cells,
    List<int[]> bCells,
    boolean marrow,
    float[][] leukocytes,
    List<String> notes) {

  private static final int MOST_CANDIDATES = 150_000;
  private static final String PRECURSORS = "B precursors";

  /** From this share of the leukocytes, B precursors mark a marrow. */
  private static final double MARROW_PRECURSORS = 0.003;

  /** Takes an atlas with the other tubes' populations. */
  static Control of(NormalTube tube, Atlas others, double weight) {
    Census census = tube.census().by(others);
    Decision decision = Decision.of(census.peaks(), Cutoffs.DEFAULT);
    Membership membership = Membership.of(census, decision);
    Candidates all = census.candidates();
    // One healthy adult in eight carries a CLL-like clone, which must not be taught as normal.
    List<Group> abnormal = decision.with(PopulationRole::abnormal);
    List<Group> hidden = abnormal.stream().filter(group -> group.main().likeCll()).toList();
    List<Group> dropped = tube.use() == TrainingTube.Use.CONTROL ? hidden : abnormal;
    BitSet gone = EventSets.union(dropped.stream().map(membership::rows));
    // A clone's outlying cells are not among its members, but are no more normal for that.
    IntPredicate normal =
        cell -> !gone.get(all.rows()[cell]) && (hidden.isEmpty() || all.scores()[cell] < 0.5);
    Candidates cells = all.where(normal);
    List<int[]> bCells =
        decision.with(PopulationRole::bLineage).stream()
            .filter(group -> !dropped.contains(group))
            .map(group -> EventSets.both(membership.rows(group), tube.white()))
            .map(
                rows ->
                    Columns.filter(Columns.all(cells.size()), cell -> rows.get(cells.rows()[cell])))
            .toList();
    Origin.TrainingFile file = tube.file();
    int cloneCells = (int) Math.round(hidden.stream().mapToDouble(Group::gated).sum());
    int[] own = Columns.draw(Columns.range(cells.neighbours(), cells.size()), MOST_CANDIDATES);
    List<String> notes = new ArrayList<>();
    if (cloneCells > 0) {
      notes.add(
          String.format(
              Locale.ROOT,
              "%s is given as a control but holds %,d CLL-like cells, which were left out.",
              file.name(),
              cloneCells));
    }
    abnormal.stream()
        .filter(group -> !hidden.contains(group))
        .forEach(group -> notes.add(odd(file, group, dropped)));
    return new Control(
        tube.place(),
        new Donor(
            new Origin.TrainingFile(
                file.name(), file.sha256(), true, file.leukocytes(), cloneCells),
            tube.others(),
            Columns.pick(cells.inputs(), own),
            List.of()),
        tube.populations(census, peak -> isNormal(peak, dropped), weight),
        cells,
        bCells,
        decision.groups().stream()
            .anyMatch(
                g ->
                    PRECURSORS.equals(g.name())
                        && g.gated() > MARROW_PRECURSORS * file.leukocytes()),
        tube.leukocytes().where(row -> !gone.get(row)).columns(),
        notes);
  }

  /** A sample of its B cells, on every axis. */
  float[][] someBCells(int most) {
    int[] all = bCells.stream().flatMapToInt(Arrays::stream).sorted().toArray();
    return Columns.pick(cells.levels(), Columns.draw(all, most));
  }

  /** Beside a clone, its doublets and dying cells are no more normal than it is. */
  private static boolean isNormal(Peak peak, List<Group> dropped) {
    return dropped.isEmpty()
        || peak.opinion().logOdds(PopulationRole::abnormal) < Cutoffs.DEFAULT.review()
        || (peak.mostlyGated()
            && !peak.likeCll()
            && dropped.stream().noneMatch(group -> group.peaks().contains(peak)));
  }

  private static String odd(Origin.TrainingFile file, Group group, List<Group> dropped) {
    return String.format(
        Locale.ROOT,
        "%s holds %,d unusual B cells that no other normal file shows. They were %s.",
        file.name(),
        Math.round(group.gated()),
        dropped.contains(group) ? "left out" : "learnt as normal, so check that they are");
  }
}
