package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Columns;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/** Turns a census into what is reported: the calls for each event, the populations, the flags. */
final class Findings {
  /** An unexplained population needs this many cells before anyone is asked to look at it. */
  private static final int LEAST_ABNORMAL = 20;

  /**
   * The same as a share of leukocytes, unless it scores as CLL: millions of cells have long tails.
   */
  private static final double LEAST_SHARE = 6e-5;

  /** Below this share of a clone, an odd group is the clone's own dying or stuck cells. */
  private static final double FRINGE = 0.03;

  private final Sample sample;
  private final Normals normals;
  private final Census census;
  private final BitSet viable;
  private final BitSet leukocytes;
  private final BitSet cll;
  private final List<Census.Group> clones;
  private final List<Census.Group> abnormal;

  Findings(AlignedEvents events, Normals normals, Census census) {
    this.normals = normals;
    this.census = census;
    sample = events.sample();
    viable = sample.gates().viable();
    clones = census.with(Verdict.CLL).stream().filter(group -> group.mostly(viable)).toList();
    cll = Census.membersOf(clones);
    double least = Math.max(LEAST_ABNORMAL, FRINGE * cll.cardinality());
    double leastUnlike = LEAST_SHARE * sample.gates().leukocytes().cardinality();
    abnormal =
        census.with(Verdict.ABNORMAL).stream()
            .filter(group -> group.mostly(viable) && group.among(viable).length >= least)
            .filter(group -> scoresHigh(group) || group.among(viable).length >= leastUnlike)
            .toList();
    // A live single cell of a clone is a leukocyte, even if it is too small or dim for that gate.
    leukocytes = within(cll, viable);
    leukocytes.or(within(Census.membersOf(abnormal), viable));
    leukocytes.or(sample.gates().leukocytes());
  }

  Screening screening(Optional<AssayModel> model, List<Flag> modelFlags) {
    float[] probability = new float[sample.events()];
    int[] rows = census.candidates().rows();
    for (int i = 0; !clones.isEmpty() && i < rows.length; i++) {
      float chance = census.probability()[i];
      probability[rows[i]] = cll.get(rows[i]) || chance <= 0.5f ? chance : 0;
    }
    List<FoundPopulation> populations = new ArrayList<>();
    BitSet taken = new BitSet();
    BiConsumer<FoundPopulation, BitSet> add =
        (found, gate) -> {
          BitSet own = EventSets.without(within(found.events(), gate), taken);
          taken.or(own);
          populations.add(new FoundPopulation(found.name(), found.role(), own));
        };
    clones.forEach(group -> add.accept(found(FoundPopulation.CLL, PopulationRole.CLL, group), cll));
    abnormal.forEach(
        group ->
            add.accept(found(FoundPopulation.SUSPECT, PopulationRole.SUSPECT, group), leukocytes));
    normalPopulations().forEach(found -> add.accept(found, leukocytes));
    List<Flag> flags = new ArrayList<>(sample.flags());
    outsideGates().ifPresent(flags::add);
    CarryOver.atStart(sample, cll).ifPresent(flags::add);
    flags.addAll(modelFlags);
    if (!normals.axes().supportCall()) {
      flags.add(
          new Flag(
              Flag.Kind.TOO_FEW_MARKERS,
              "The panel cannot tell CLL from normal B cells. That takes CD19, CD5 and two of CD20,"
                  + " CD43, CD79b, CD81, CD22, CD200 and ROR1."));
    }
    return new Screening(
        sample,
        model,
        census.candidates().scores(),
        probability,
        leukocytes,
        populations,
        Optional.empty(),
        flags);
  }

  private boolean scoresHigh(Census.Group group) {
    float[] scores = census.candidates().scores();
    int high = Columns.filter(group.among(viable), event -> scores[event] > 0.5).length;
    return group.score() > CellScorer.SURE || high > 0.4 * group.members().length;
  }

  private List<FoundPopulation> normalPopulations() {
    return List.of(
        new FoundPopulation(
            "Mature B cells", PopulationRole.NORMAL_B, census.members(Verdict.NORMAL_B)),
        new FoundPopulation(
            "B precursors", PopulationRole.NORMAL_B, census.members(Verdict.PRECURSOR)),
        new FoundPopulation("T cells", PopulationRole.T_CELLS, sample.lymphocytes().tCells()),
        new FoundPopulation("Granulocytes and monocytes", PopulationRole.MYELOID, sample.myeloid()),
        new FoundPopulation("Other lymphocytes", PopulationRole.OTHER_LYMPHOCYTES, leukocytes));
  }

  /** A clone's own doublets lie outside the gates too, so this is only asked without a clone. */
  private Optional<Flag> outsideGates() {
    int lost =
        census.with(Verdict.CLL).stream()
            .filter(group -> !group.mostly(viable))
            .mapToInt(group -> group.members().length)
            .sum();
    return Optional.of(
            Flag.of(
                Flag.Kind.CLONE_OUTSIDE_GATES,
                "%,d events that look like CLL lie mostly outside the time, singlet or viability"
                    + " gates, and were not counted.",
                lost))
        .filter(_ -> lost >= Math.max(LEAST_ABNORMAL, cll.cardinality()));
  }

  private static FoundPopulation found(String name, PopulationRole role, Census.Group group) {
    return new FoundPopulation(name, role, Census.membersOf(List.of(group)));
  }

  private static BitSet within(BitSet events, BitSet gate) {
    BitSet both = (BitSet) events.clone();
    both.and(gate);
    return both;
  }
}
