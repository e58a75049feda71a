package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.OlderReading;
import org.residua.engine.assay.Reagents;
import org.residua.engine.linear.Columns;
import org.residua.engine.model.Scorer;
import org.residua.engine.panel.Markers;
import org.residua.engine.phenotype.Chains;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.PopulationRole;

/** The checks of whether a model may be trusted on a sample. */
record ModelFit(AssayModel model, Scorer network, AlignedEvents events, Membership membership) {
  /** T cells this far from the controls', a factor of five, are beyond what alignment can mend. */
  private static final double MOST_DRIFT = 1.6;

  /** A logicle axis counts in decades, so its units are about twice as long as the model's. */
  private static final double MOST_STRETCH = 2.3;

  /** The share of a normal population that may score as CLL. */
  private static final double NORMAL_TAIL = 1e-3;

  /** The same for precursors and artefacts, which lie nearer to CLL. */
  private static final double PRECURSOR_TAIL = 5e-3;

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>();
    Stream.of(
            simulated(),
            reagents(),
            olderReading(),
            compensation(),
            drift().or(this::likelihood).map(this::blamingScale),
            myeloid(),
            strays())
        .flatMap(Optional::stream)
        .forEach(flags::add);
    // A stain cannot be said to have failed until it is known which channel holds it.
    if (sample().panel().questions().isEmpty()) {
      flags.addAll(bCellStains());
    }
    return flags;
  }

  private Sample sample() {
    return events.sample();
  }

  private Optional<Flag> simulated() {
    return when(
        model.origin().simulated() && !sample().simulated(),
        Flag.Kind.SIMULATED_MODEL,
        "The model was trained on simulated data, so it cannot clear a real sample.");
  }

  /** A text export names neither dyes nor cytometer, which is no sign that they differ. */
  private Optional<Flag> reagents() {
    Reagents own = Reagents.of(sample());
    Reagents trained = model.reagents();
    boolean otherCytometer =
        !own.cytometer().isEmpty()
            && !trained.cytometer().isEmpty()
            && !own.cytometer().equals(trained.cytometer());
    return when(
        otherCytometer || (own.differsInDyeFrom(trained) && !trained.areThoseOf(sample())),
        Flag.Kind.OTHER_REAGENTS,
        "The dyes or the cytometer differ from those that the model was trained on.");
  }

  private Optional<Flag> olderReading() {
    return OlderReading.of(model.axes(), model.reagents(), sample());
  }

  private Optional<Flag> compensation() {
    boolean fromInstrument =
        sample().table().keyword("$DATATYPE").isPresent() || !sample().cytometer().isEmpty();
    boolean flagged = sample().flags().stream().anyMatch(f -> f.kind() == Flag.Kind.UNCOMPENSATED);
    return when(
        model.controls().matrixKnown() && !sample().matrixKnown() && fromInstrument && !flagged,
        Flag.Kind.COMPENSATION_UNKNOWN,
        "The file has no spillover matrix, though the model's controls did. If its values are raw,"
            + " give it one.");
  }

  /** Whether another program has transformed the values, and not as it did the controls'. */
  private boolean onOtherScale() {
    return !sample().scale().linear()
        && !events.scale().equals(model.reference().normals().scale());
  }

  /** Such a file does not say how it was transformed, so a poor fit puts its count in doubt too. */
  private Flag blamingScale(Flag poorFit) {
    return onOtherScale()
        ? new Flag(
            Flag.Kind.SCALE_UNCLEAR,
            "Another program has transformed the values, and on its scale they do not fit the"
                + " model. Use the cytometer's own file, or export linear values.")
        : poorFit;
  }

  /** Takes out the stretch that all markers of the T cells share, since the units are unknown. */
  private static void stretch(double[] own, Normals normals) {
    double[] ratios =
        IntStream.range(Axes.FIRST_MARKER, normals.axes().inputs())
            .filter(axis -> normals.marksTCells(axis) && own[axis] > Lymphocytes.STAINED)
            .mapToDouble(axis -> normals.t()[axis] / own[axis])
            .toArray();
    double factor = ratios.length < 3 ? 1 : Math.clamp(Columns.median(ratios), 1, MOST_STRETCH);
    Arrays.setAll(own, axis -> factor * own[axis]);
  }

  private Optional<Flag> drift() {
    Normals normals = model.reference().normals();
    Axes axes = normals.axes();
    double[] own = AlignedEvents.uncorrected(sample(), axes, normals.scale()).tCellLevels();
    if (onOtherScale()) {
      stretch(own, normals);
    }
    List<String> drifted =
        IntStream.range(Axes.FIRST_MARKER, axes.inputs())
            .filter(axis -> normals.marksTCells(axis) || normals.t()[axis] < 1)
            .filter(
                a -> Math.abs(Math.max(own[a], -0.5) - Math.max(normals.t()[a], 0)) > MOST_DRIFT)
            .mapToObj(axes::name)
            .toList();
    return when(
        !drifted.isEmpty(),
        Flag.Kind.POOR_FIT,
        "The sample does not fit the model: its T cells are far from the controls' in "
            + String.join(", ", drifted)
            + ". Check gains and compensation.");
  }

  /** The generative half's work: most normal cells should be cells that it could have drawn. */
  private Optional<Flag> likelihood() {
    BitSet normal = (BitSet) sample().gates().leukocytes().clone();
    Candidates cells = membership.candidates();
    Arrays.stream(cells.rows(), cells.neighbours(), cells.size()).forEach(normal::clear);
    float[] fit = network.fit(events.inputs(Columns.draw(normal, 240)));
    return when(
        fit.length >= 100 && Columns.median(fit) < model.controls().poorFit(),
        Flag.Kind.POOR_FIT,
        "The sample does not fit the model: most of its normal cells are unlike any in the"
            + " controls. Check the staining, gains and compensation.");
  }

  private Optional<Flag> myeloid() {
    return when(
        model.controls().myeloidShare() > 0.2 && sample().myeloidShare() < 0.005,
        Flag.Kind.NO_GRANULOCYTES,
        "There are next to no granulocytes or monocytes. If the file was gated on lymphocytes, the"
            + " percentage is not of all leukocytes.");
  }

  /** High scorers that no clone took in, against what the controls and normal B cells give. */
  private Optional<Flag> strays() {
    BitSet strays = new BitSet();
    for (int cell : Strays.of(membership.candidates(), model.reference().normals())) {
      strays.set(membership.candidates().rows()[cell]);
    }
    BitSet suspect = membership.rows(PopulationRole::abnormal);
    strays.andNot(suspect);
    double usual = model.controls().strayRate() * sample().gates().leukocytes().cardinality();
    double tail =
        membership.groups().stream()
            .filter(group -> !group.role().abnormal())
            .mapToDouble(
                group ->
                    tail(
                        strays,
                        membership.rows(group),
                        showsStains(group) ? NORMAL_TAIL : PRECURSOR_TAIL))
            .sum();
    return when(
        strays.cardinality() > 14 + usual + tail + 0.1 * suspect.cardinality(),
        Flag.Kind.STRAY_HIGH_SCORES,
        strays.cardinality()
            + " B cells score as CLL, far more than in the controls, but form no compact clone.");
  }

  /** Up to a share of normal cells scores as CLL. More are a clone that the fit has missed. */
  private static double tail(BitSet strays, BitSet members, double share) {
    double high = (double) strays.stream().filter(members::get).count();
    return Math.min(high, 5 + share * members.cardinality());
  }

  /** Normal B cells are the tube's own control for the B markers. */
  private List<Flag> bCellStains() {
    BitSet bCells =
        EventSets.union(
            membership.groups().stream().filter(this::showsStains).map(membership::rows));
    bCells.and(sample().gates().leukocytes());
    double share = (double) bCells.cardinality() / sample().gates().leukocytes().cardinality();
    if (!(share >= 0.005) || bCells.cardinality() < Normals.LEAST_B_CELLS) {
      return List.of();
    }
    int[] rows = Columns.draw(bCells, 4000);
    Normals normals = model.reference().normals();
    List<Flag> flags = new ArrayList<>();
    for (int axis = Axes.FIRST_MARKER; axis < normals.axes().inputs(); axis++) {
      double usual = normals.b()[axis];
      if (usual < 1.6
          || normals.marksTCells(axis)
          || Columns.quantiles(events.column(axis, rows), 0.75)[0] > 0.3 * usual) {
        continue;
      }
      // Anti-CD20 therapy hides the antigen, but does not leave a full B-cell compartment.
      flags.add(
          normals.axes().markers(axis).contains(Markers.CD20) && share < 0.02
              ? new Flag(
                  Flag.Kind.CD20_HIDDEN,
                  "The normal B cells show no CD20, as after anti-CD20 therapy.")
              : Flag.of(
                  Flag.Kind.FAILED_STAIN,
                  "%s did not stain the B cells.",
                  normals.axes().name(axis)));
    }
    return flags;
  }

  /** Mature B cells, or what may be those with a stain missing. */
  private boolean showsStains(Group group) {
    return group.role() == PopulationRole.SUSPECT
        ? group.main().seen().score() < 0.5
        : group.main().opinion().likeliest(group.role()::equals).chains() == Chains.BOTH;
  }

  private static Optional<Flag> when(boolean raised, Flag.Kind kind, String message) {
    return raised ? Optional.of(new Flag(kind, message)) : Optional.empty();
  }
}
