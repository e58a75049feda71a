package org.residua.engine.screen;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Component;
import org.residua.engine.mixture.Mixture;

/** Gives each component of a sample's mixture a verdict, in the light of the others. */
final class Naming {
  /** Wider than this many normal populations, a group is a haze of junk. */
  private static final double MOST_WIDTH = 1.55;

  private static final double MOST_CORRELATION = 0.6;

  private final AlignedEvents events;

  private final Mixture mixture;
  private final Search search;
  private final Judge judge;

  Naming(AlignedEvents events, Mixture mixture, Search search) {
    this.events = events;
    this.mixture = mixture;
    this.search = search;
    judge = new Judge(search.reference(), search.patient());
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
    IntStream.range(0, size)
        .filter(k -> first[k].suspect())
        .boxed()
        .sorted(Comparator.comparingDouble(k -> -mixture.count(k)))
        .forEach(k -> verdicts[k] = secondLook(k, verdicts, evidence[k]));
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

      if (verdicts[k] == Verdict.NORMAL_B
          && mixture.isFree(k)
          && judge.dimmerThanItsPeers(evidence[k].profile(), evidence[main].profile())
          && !mixture.shoulder(k, main)) {
        verdicts[k] = Verdict.ABNORMAL;
      }
    }
  }

  /**
   * Real populations are skewed, so some components only patch the edge of a larger one. These take
   * its verdict. The larger ones have theirs by now.
   */
  private Verdict secondLook(int k, Verdict[] verdicts, Judge.Evidence evidence) {
    List<Integer> larger =
        IntStream.range(0, verdicts.length)
            .filter(other -> mixture.count(other) > mixture.count(k))
            .boxed()
            .toList();
    for (int other = 0; other < verdicts.length; other++) {
      // A small clone can fall into two halves, of which only one is typical.
      if (verdicts[other] == Verdict.CLL
          && other != k
          && evidence.score() > 0.5
          && mixture.count(other) > 0.4 * mixture.count(k)
          && Census.near(mixture, other, k)) {
        return Verdict.CLL;
      }
    }
    for (int other : larger) {
      if (verdicts[other] == Verdict.CLL && mixture.shoulder(k, other)) {
        return Verdict.CLL;
      }
    }
    for (int other : larger) {
      if (mixture.shoulder(k, other)) {
        // What scores as CLL at its very centre is in doubt here, but is not explained away.
        boolean doubt = evidence.score() > 0.9 && verdicts[other] != Verdict.OTHER;
        return doubt ? Verdict.ABNORMAL : verdicts[other];
      }
    }
    return seenInControls(k, verdicts) ? Verdict.NORMAL_B : verdicts[k];
  }

  /**
   * Whether it is a subset that the controls' B cells show too, and not much larger than theirs.
   */
  private boolean seenInControls(int k, Verdict[] verdicts) {
    int inputs = search.normals().axes().inputs();
    float[] distances = mixture.component(k).distances(Arrays.copyOf(search.controlB(), inputs));
    // About two thirds of a population lie within this distance.
    double inside =
        IntStream.range(0, distances.length).filter(i -> distances[i] < 1.5 * inputs).count();
    double share = inside / Math.max(1, distances.length);
    double normalB =
        IntStream.range(0, verdicts.length)
            .filter(
                other ->
                    verdicts[other] == Verdict.NORMAL_B || verdicts[other] == Verdict.PRECURSOR)
            .mapToDouble(mixture::count)
            .sum();
    return inside >= 3
        && share > 0.01
        && mixture.count(k) < 4 * share * normalB
        && mixture.count(k) > 0.015 * normalB;
  }

  /** Dye aggregates and dead cells come in every size, and all their markers rise together. */
  private boolean compact(Component found) {
    double[] usual = search.normals().spread();
    double[] spread = found.spread();
    boolean anySize =
        spread[Axes.FORWARD] > 2 * usual[Axes.FORWARD] && spread[Axes.SIDE] > 2 * usual[Axes.SIDE];
    return found.widthAgainst(usual) < MOST_WIDTH
        && !anySize
        && found.correlation(Axes.FIRST_MARKER) < MOST_CORRELATION;
  }

  private Judge.Evidence evidence(int k, float[] chances) {
    Cloud cloud = mixture.cloud();
    int[] members =
        IntStream.range(0, chances.length)
            .filter(point -> chances[point] > 0.5)
            .map(point -> cloud.rows()[point])
            .toArray();
    double[] centre = mixture.component(k).centre();
    double[] profile = events.medians(members);
    System.arraycopy(centre, 0, profile, 0, centre.length);
    return new Judge.Evidence(
        profile,
        compact(mixture.component(k)),
        search.scorer().score(centre),
        members.length >= 40 && LightChain.of(events, members).restricted());
  }
}
