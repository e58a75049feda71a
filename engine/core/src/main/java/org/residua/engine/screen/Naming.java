package org.residua.engine.screen;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Reference;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Mixture;

/** Gives each component of a sample's mixture a verdict, in the light of the others. */
final class Naming {
  /** At its own centre, a real population makes up this share of all events. */
  private static final double LEAST_PROMINENCE = 0.85;

  private final AlignedEvents events;
  private final Candidates candidates;
  private final Mixture mixture;
  private final Reference reference;
  private final CellScorer scorer;
  private final Judge judge;

  Naming(
      AlignedEvents events,
      Candidates candidates,
      Mixture mixture,
      Reference reference,
      CellScorer scorer,
      List<double[]> patient) {
    this.events = events;
    this.candidates = candidates;
    this.mixture = mixture;
    this.reference = reference;
    this.scorer = scorer;
    judge = new Judge(reference, patient);
  }

  Verdict[] verdicts() {
    int size = mixture.size();
    List<IntPredicate> each =
        IntStream.range(0, size).<IntPredicate>mapToObj(k -> other -> other == k).toList();
    float[][] chances = mixture.membership(mixture.cloud().columns(), each);
    Judge.Evidence[] evidence = new Judge.Evidence[size];
    Arrays.setAll(evidence, k -> evidence(k, chances[k]));
    Verdict[] verdicts = new Verdict[size];
    Arrays.setAll(verdicts, k -> verdict(k, evidence[k]));
    IntStream.range(0, size)
        .filter(k -> verdicts[k] == Verdict.NORMAL_B)
        .boxed()
        .max(Comparator.comparingDouble(mixture::count))
        .ifPresent(main -> markDimmer(verdicts, evidence, main));
    Verdict[] first = verdicts.clone();
    for (int k = 0; k < size; k++) {
      if (first[k].suspect() && !prominent(k, other -> first[other].suspect())) {
        verdicts[k] = Verdict.OTHER;
      }
    }
    return verdicts;
  }

  /** The controls hold no clone, so their components are never suspect. */
  private Verdict verdict(int k, Judge.Evidence evidence) {
    Verdict verdict = mixture.count(k) < 1 ? Verdict.OTHER : judge.verdict(evidence);
    return verdict.suspect() && !mixture.isFree(k) ? Verdict.OTHER : verdict;
  }

  /** Within one tube staining is the same, so a smaller difference counts than between tubes. */
  private void markDimmer(Verdict[] verdicts, Judge.Evidence[] evidence, int main) {
    for (int k = 0; k < verdicts.length; k++) {
      int own = k;
      if (verdicts[k] == Verdict.NORMAL_B
          && mixture.isFree(k)
          && judge.dimmerThanItsPeers(evidence[k].profile(), evidence[main].profile())
          && prominent(k, other -> other == own)) {
        verdicts[k] = Verdict.ABNORMAL;
      }
    }
  }

  /** A component that is not prominent only patches the shape of a neighbour. */
  private boolean prominent(int k, IntPredicate allies) {
    double[] centre = mixture.component(k).centre();
    float[][] point = new float[centre.length][];
    Arrays.setAll(point, axis -> new float[] {(float) centre[axis]});
    return mixture.membership(point, List.of(allies))[0][0] > LEAST_PROMINENCE;
  }

  private Judge.Evidence evidence(int k, float[] chances) {
    Cloud cloud = mixture.cloud();
    int[] members =
        IntStream.range(0, chances.length)
            .filter(point -> chances[point] > 0.5)
            .map(point -> candidates.rows()[cloud.rows()[point]])
            .toArray();
    double[] centre = mixture.component(k).centre();
    double[] profile = events.medians(members);
    System.arraycopy(centre, 0, profile, 0, centre.length);
    return new Judge.Evidence(
        profile,
        mixture.component(k).widthAgainst(reference.normals().spread()),
        scorer.score(centre),
        members.length >= 40 && LightChain.of(events, members).restricted());
  }
}
