package org.residua.engine.train;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Origin;
import org.residua.engine.mixture.Columns;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.screen.Census;
import org.residua.engine.screen.Verdict;

/**
 * The cells that one file gives to training, on the network's inputs, as {@code [axis][cell]}.
 *
 * @param others a sample of the events that are not candidates for CLL, debris included
 * @param candidates a control's candidates, less any clone; none from a patient, whose may be CLL
 * @param clones a patient's clones
 */
record Donor(Origin.TrainingFile file, float[][] others, float[][] candidates, List<Clone> clones) {
  private static final int MOST_OTHERS = 120_000;
  private static final int MOST_CANDIDATES = 150_000;
  private static final int MOST_OF_A_CLONE = 5000;

  /** The anchors of one clone. */
  record Clone(double[] centre, float[][] cells) {}

  /** One healthy adult in eight carries a CLL-like clone, which must not be taught as normal. */
  static BitSet hiddenClone(Census census, Sample sample) {
    return Census.membersOf(
        census.groups().stream()
            .filter(group -> group.verdict() == Verdict.CLL || scoresAsCll(group, census))
            .filter(group -> group.mostly(sample.gates().viable()))
            .toList());
  }

  /** The edge of a normal population can have such a centre too, but not such cells. */
  private static boolean scoresAsCll(Census.Group group, Census census) {
    return group.verdict().suspect()
        && group.score() > CellScorer.SURE
        && Columns.median(census.candidates().scores(), group.members()) > 0.8;
  }

  /** Takes the test of which events are normal. */
  static Donor control(AlignedEvents events, Census census, IntPredicate normal, int cloneCells) {
    int[] rows = Columns.draw(Columns.filter(census.candidates().rows(), normal), MOST_CANDIDATES);
    return new Donor(
        file(events.sample(), true, cloneCells),
        others(events, census),
        events.inputs(rows),
        List.of());
  }

  static Donor patient(AlignedEvents events, Census census) {
    Sample sample = events.sample();
    List<Census.Group> groups = census.clones(sample);
    BitSet viable = sample.gates().viable();
    List<Clone> clones =
        groups.stream()
            .map(
                g ->
                    new Clone(
                        g.centre(), events.inputs(Columns.draw(g.among(viable), MOST_OF_A_CLONE))))
            .toList();
    int cells = groups.stream().mapToInt(group -> group.among(viable).length).sum();
    return new Donor(
        file(sample, false, cells), others(events, census), events.inputs(new int[0]), clones);
  }

  private static float[][] others(AlignedEvents events, Census census) {
    BitSet others = new BitSet();
    others.set(0, events.sample().events());
    Arrays.stream(census.candidates().rows()).forEach(others::clear);
    return events.inputs(Columns.draw(others, MOST_OTHERS));
  }

  private static Origin.TrainingFile file(Sample sample, boolean control, int cloneCells) {
    return new Origin.TrainingFile(
        sample.name(),
        sample.table().sources().getFirst().sha256(),
        control,
        sample.gates().leukocytes().cardinality(),
        cloneCells);
  }
}
