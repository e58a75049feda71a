package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Columns;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;

/** Turns a census into what is reported: the calls for each event, the populations, the flags. */
final class Findings {
  /** An unexplained population needs this many cells before anyone is asked to look at it. */
  private static final int LEAST_ABNORMAL = 20;

  /**
   * The same as a share of leukocytes, unless it scores as CLL: millions of cells have long tails.
   */
  private static final double LEAST_SHARE = 6e-5;

  private static final int MOST_FLAGGED = 3;

  /** Below this share of a clone, an odd group is the clone's own dying or stuck cells. */
  private static final double FRINGE = 0.03;

  private final AlignedEvents events;
  private final Sample sample;
  private final Normals normals;
  private final Census census;
  private final BitSet viable;
  private final BitSet leukocytes;
  private final BitSet cll;
  private final List<Census.Group> clones;
  private final List<Census.Group> abnormal;

  Findings(AlignedEvents events, Normals normals, Census census) {
    this.events = events;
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
    BitSet mature = within(census.members(Verdict.NORMAL_B), leukocytes);
    BitSet precursors = within(census.members(Verdict.PRECURSOR), leukocytes);
    BitSet normalB = (BitSet) mature.clone();
    normalB.or(precursors);
    BitSet unexplained = within(Census.membersOf(abnormal), leukocytes);
    BitSet tCells = within(sample.lymphocytes().tCells(), leukocytes);
    List.of(cll, normalB, unexplained).forEach(tCells::andNot);
    CellCalls cells =
        new CellCalls(
            census.candidates().scores(),
            probability,
            leukocytes,
            cll,
            normalB,
            unexplained,
            tCells);

    List<Population> populations = new ArrayList<>();
    clones.forEach(group -> populations.add(describe(Population.Kind.CLL, group)));
    abnormal.forEach(group -> populations.add(describe(Population.Kind.ABNORMAL_B, group)));
    List<Flag> flags = new ArrayList<>(sample.flags());
    populations.stream()
        .skip(clones.size())
        .limit(MOST_FLAGGED)
        .map(Findings::abnormalFlag)
        .forEach(flags::add);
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
    populations.addAll(normalPopulations(cells, mature.cardinality(), precursors.cardinality()));
    return new Screening(sample, model, cells, flags, populations);
  }

  private boolean scoresHigh(Census.Group group) {
    float[] scores = census.candidates().scores();
    int high = Columns.filter(group.among(viable), event -> scores[event] > 0.5).length;
    return group.score() > CellScorer.SURE || high > 0.4 * group.members().length;
  }

  private List<Population> normalPopulations(CellCalls cells, int mature, int precursors) {
    BitSet rest = (BitSet) leukocytes.clone();
    rest.andNot(cells.bLineage());
    rest.andNot(cells.tCells());
    int myeloid = within(rest, sample.myeloid()).cardinality();
    return List.of(
            counted(Population.Kind.NORMAL_B, mature),
            counted(Population.Kind.B_PRECURSORS, precursors),
            counted(Population.Kind.T_CELLS, cells.tCells().cardinality()),
            counted(Population.Kind.OTHER_LYMPHOCYTES, rest.cardinality() - myeloid),
            counted(Population.Kind.MYELOID, myeloid))
        .stream()
        .filter(found -> found.cells() > 0 || found.kind() == Population.Kind.NORMAL_B)
        .toList();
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

  private Population describe(Population.Kind kind, Census.Group group) {
    int[] members = group.among(leukocytes);
    return new Population(
        kind,
        members.length,
        Phenotype.of(normals, events.medians(members)),
        LightChain.of(events, members).words());
  }

  private static Flag abnormalFlag(Population found) {
    String apart =
        found.phenotype().stream()
            .filter(Population.Expression::setsApart)
            .map(Population.Expression::words)
            .collect(Collectors.joining(", "));
    return Flag.of(
        Flag.Kind.ABNORMAL_B_CELLS,
        "Abnormal B-cell population, not typical of CLL: %,d cells, %s.",
        found.cells(),
        apart.isEmpty() ? found.description() : apart);
  }

  private static Population counted(Population.Kind kind, int cells) {
    return new Population(kind, cells, List.of(), "");
  }

  private static BitSet within(BitSet events, BitSet gate) {
    BitSet both = (BitSet) events.clone();
    both.and(gate);
    return both;
  }
}
