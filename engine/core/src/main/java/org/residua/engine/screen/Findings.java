package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Normals;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/** Turns a decision into what is reported: the calls for each event, the populations, the flags. */
final class Findings {
  /** Below this share of a clone, an odd group is the clone's own dying or stuck cells. */
  private static final double FRINGE = 0.03;

  /** A counted clone is flagged when another lymphoma has this chance. */
  private static final double MAY_BE_ANOTHER = 0.005;

  private final Sample sample;
  private final Normals normals;
  private final Decision decision;
  private final Membership membership;
  private final BitSet viable;
  private final BitSet cll;
  private final List<Group> abnormal;
  private final BitSet leukocytes;

  Findings(Sample sample, Normals normals, Decision decision, Membership membership) {
    this.sample = sample;
    this.normals = normals;
    this.decision = decision;
    this.membership = membership;
    viable = sample.gates().viable();
    cll = membership.rows(PopulationRole.CLL::equals);
    double least = FRINGE * cll.cardinality();
    abnormal =
        decision.with(PopulationRole::abnormal).stream()
            .filter(group -> group.role() != PopulationRole.SUSPECT || group.gated() >= least)
            // A few heavy points can make a population that holds next to no cells.
            .filter(group -> group.main().likeCll() || cells(group) >= Decision.LEAST_CELLS)
            .toList();
    // A live single cell of a clone is a leukocyte, even if it is too small or dim for that gate.
    leukocytes = EventSets.both(EventSets.union(abnormal.stream().map(membership::rows)), viable);
    leukocytes.or(sample.gates().leukocytes());
  }

  /** The CLL cells that are counted. */
  int cllCells() {
    return EventSets.both(cll, leukocytes).cardinality();
  }

  int leukocytes() {
    return leukocytes.cardinality();
  }

  /** Takes the tube's peaks as they are named without the patient's own clones. */
  Screening screening(
      Optional<AssayModel> model, float[] scores, List<Peak> unguided, List<Flag> modelFlags) {
    List<Flag> flags = new ArrayList<>(sample.flags());
    atypical(unguided).ifPresent(flags::add);
    outsideGates().or(() -> DyingClone.among(decision, normals, cllCells())).ifPresent(flags::add);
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
        sample, model, scores, probability(), leukocytes, populations(), Optional.empty(), flags);
  }

  private float[] probability() {
    float[] probability = new float[sample.events()];
    Candidates cells = membership.candidates();
    for (int cell = cells.neighbours(); cell < cells.size(); cell++) {
      int row = cells.rows()[cell];
      float chance = membership.cll()[cell];
      probability[row] = cll.get(row) || chance <= 0.5f ? chance : 0;
    }
    return probability;
  }

  /** The search sees only some of the other leukocytes, so the gates' own word stands for those. */
  private List<FoundPopulation> populations() {
    List<FoundPopulation> wanted = new ArrayList<>();
    for (Group clone : abnormal) {
      // The fit saw a population here, so too few sure members to count must not read as none.
      boolean uncountable =
          cells(clone) < Decision.LEAST_CELLS && cllCells() < Decision.LEAST_CELLS;
      wanted.add(
          uncountable
              ? new FoundPopulation(
                  FoundPopulation.SUSPECT, PopulationRole.SUSPECT, membership.rows(clone))
              : found(clone, clone.role() == PopulationRole.CLL ? cll : leukocytes));
    }
    decision
        .with(PopulationRole.NORMAL_B::equals)
        .forEach(group -> wanted.add(found(group, leukocytes)));
    for (Group artefact : decision.with(PopulationRole.ARTEFACT::equals)) {
      wanted.add(new FoundPopulation(artefact.name(), artefact.role(), membership.rows(artefact)));
    }
    wanted.add(
        new FoundPopulation(
            "T cells",
            PopulationRole.T_CELLS,
            EventSets.both(sample.lymphocytes().tCells(), leukocytes)));
    wanted.add(
        new FoundPopulation(
            "Granulocytes and monocytes", PopulationRole.MYELOID, sample.myeloid()));
    wanted.add(
        new FoundPopulation("Other lymphocytes", PopulationRole.OTHER_LYMPHOCYTES, leukocytes));
    List<FoundPopulation> disjoint = new ArrayList<>();
    BitSet taken = new BitSet();
    for (FoundPopulation each : wanted) {
      BitSet own = EventSets.without(each.events(), taken);
      taken.or(own);
      if (!own.isEmpty()) {
        disjoint.add(new FoundPopulation(each.name(), each.role(), own));
      }
    }
    return disjoint;
  }

  private int cells(Group group) {
    return EventSets.both(membership.rows(group), viable).cardinality();
  }

  private FoundPopulation found(Group group, BitSet gate) {
    return new FoundPopulation(
        group.name(), group.role(), EventSets.both(membership.rows(group), gate));
  }

  /** A match with the diagnostic sample shows the same clone, but not that the clone is CLL. */
  private Optional<Flag> atypical(List<Peak> unguided) {
    return decision.with(PopulationRole.CLL::equals).stream()
        .limit(1)
        .map(clone -> unguided.get(clone.numbers().getFirst()).opinion())
        .filter(opinion -> opinion.chance(PopulationRole.SUSPECT::equals) > MAY_BE_ANOTHER)
        .map(
            _ ->
                new Flag(
                    Flag.Kind.ATYPICAL_CLONE,
                    "The clone's phenotype is not wholly typical of CLL, and another B-cell clone"
                        + " could look like it."))
        .findAny();
  }

  /** A clone's own doublets lie outside the gates too, so they must outnumber it. */
  private Optional<Flag> outsideGates() {
    long lost = Math.round(decision.outsideGates());
    return Optional.of(
            Flag.of(
                Flag.Kind.CLONE_OUTSIDE_GATES,
                "%,d events that look like CLL lie mostly outside the time, singlet or viability"
                    + " gates, and were not counted.",
                lost))
        .filter(_ -> lost >= Math.max(2 * Decision.LEAST_CELLS, cll.cardinality()));
  }
}
