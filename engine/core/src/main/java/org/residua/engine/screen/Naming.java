package org.residua.engine.screen;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.linear.Moments;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.tree.LightChains;

/** Gives each component of a sample's mixture a verdict, in the light of the others. */
final class Naming {
  /** Wider than this many normal populations, a group is a haze of junk. */
  private static final double MOST_WIDTH = 1.55;

  private static final double MOST_CORRELATION = 0.6;

  /** A population has this many times more cells than its tail. */
  private static final double TAIL_RATIO = 20;

  /** In all but one axis, a tail lies within this many widths of its population. */
  private static final double TAIL_GAP = 1.7;

  private final PopulationFit fit;
  private final Mixture mixture;
  private final Search search;
  private final Judge judge;

  Naming(PopulationFit fit, Search search) {
    this.fit = fit;
    this.search = search;
    mixture = fit.mixture();
    judge = new Judge(search.reference(), search.patient());
  }

  Verdict[] verdicts() {
    int size = mixture.size();
    float[][] chances = mixture.chances();
    Evidence[] evidence = new Evidence[size];
    Arrays.setAll(evidence, k -> evidence(k, chances[k]));
    Verdict[] verdicts = new Verdict[size];
    Arrays.setAll(verdicts, k -> verdict(k, evidence[k]));
    largest(k -> verdicts[k] == Verdict.NORMAL_B && judge.mature(evidence[k]))
        .ifPresent(own -> excuseStaining(verdicts, evidence, evidence[own].profile()));
    largest(k -> verdicts[k] == Verdict.NORMAL_B)
        .ifPresent(main -> markDimmer(verdicts, evidence, main));
    Verdict[] first = verdicts.clone();
    IntStream.range(0, size)
        .filter(k -> first[k].suspect())
        .boxed()
        .sorted(Comparator.comparingDouble(k -> -mixture.count(k)))
        .forEach(k -> verdicts[k] = secondLook(k, verdicts, evidence));
    return verdicts;
  }

  private Optional<Integer> largest(IntPredicate wanted) {
    return IntStream.range(0, mixture.size())
        .filter(wanted)
        .boxed()
        .max(Comparator.comparingDouble(mixture::count));
  }

  /** The controls hold no clone, so their components are never suspect. */
  private Verdict verdict(int k, Evidence evidence) {
    Verdict verdict = mixture.count(k) < 1 ? Verdict.OTHER : judge.verdict(evidence);
    return verdict.suspect() && !mixture.isFree(k) ? Verdict.OTHER : verdict;
  }

  /** T cells cannot show a weak B-cell stain, but the tube's own mature B cells do. */
  private void excuseStaining(Verdict[] verdicts, Evidence[] evidence, double[] ownB) {
    for (int k = 0; k < verdicts.length; k++) {
      if (verdicts[k] == Verdict.ABNORMAL && evidence[k].unlikeCll()) {
        Verdict beside = judge.verdict(judge.restained(evidence[k], ownB));
        verdicts[k] = beside.suspect() ? verdicts[k] : beside;
      }
    }
  }

  /** Within one tube staining is the same, so a smaller difference counts than between tubes. */
  private void markDimmer(Verdict[] verdicts, Evidence[] evidence, int main) {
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
  private Verdict secondLook(int k, Verdict[] verdicts, Evidence[] evidence) {
    double score = evidence[k].score();
    // A haze, or a slice of one, has no peak for anything to be the edge of.
    List<Integer> parents =
        IntStream.range(0, verdicts.length)
            .filter(other -> mixture.count(other) > mixture.count(k))
            .filter(other -> score < CellScorer.SURE || evidence[other].population())
            .filter(other -> mixture.shoulder(k, other))
            .boxed()
            .toList();
    if (!parents.isEmpty()) {
      return asEdgeOf(parents, k, verdicts, evidence[k]);
    }
    if (evidence[k].unlikeCll() ? tailOfNormal(k, verdicts) : seenInControls(k, verdicts)) {
      return Verdict.NORMAL_B;
    }
    // A clone can fall into parts, of which only one is typical.
    double leastRatio = score > CellScorer.SURE ? 0.2 : 5;
    boolean partOfClone =
        score > 0.5
            && IntStream.range(0, verdicts.length)
                .filter(other -> verdicts[other] == Verdict.CLL)
                .filter(other -> mixture.count(other) > leastRatio * mixture.count(k))
                .anyMatch(other -> Census.near(fit, other, k));
    return partOfClone ? Verdict.CLL : verdicts[k];
  }

  private Verdict asEdgeOf(List<Integer> parents, int k, Verdict[] verdicts, Evidence edge) {
    List<Verdict> giants =
        parents.stream()
            .filter(parent -> mixture.count(parent) > 20 * mixture.count(k))
            .map(parent -> verdicts[parent])
            .toList();
    boolean plainClone = verdicts[k] == Verdict.CLL && edge.cellScore() > 0.85 && giants.isEmpty();
    if (plainClone || parents.stream().anyMatch(parent -> verdicts[parent] == Verdict.CLL)) {
      return Verdict.CLL;
    }
    // What scores as CLL at its very centre is in doubt here, but is not explained away.
    boolean doubt = edge.score() > CellScorer.SURE && !giants.contains(Verdict.OTHER);
    return doubt ? Verdict.ABNORMAL : verdicts[parents.getFirst()];
  }

  /** A real population differs in several markers, and the tail of a large one in a single one. */
  private boolean tailOfNormal(int k, Verdict[] verdicts) {
    return IntStream.range(0, verdicts.length)
        .filter(other -> verdicts[other] == Verdict.NORMAL_B)
        .filter(other -> mixture.count(other) > TAIL_RATIO * mixture.count(k))
        .anyMatch(other -> mixture.component(other).secondGap(mixture.component(k)) < TAIL_GAP);
  }

  /**
   * Whether it is a subset that the controls' B cells show too, and not much larger than theirs.
   */
  private boolean seenInControls(int k, Verdict[] verdicts) {
    Component found = fit.shape(k);
    int inputs = found.centre().length;
    float[][] controls = Arrays.copyOf(search.controlB(), inputs);
    float[] distances = found.distances(controls);
    // About two thirds of a population lie within this distance.
    int[] inside = Columns.filter(Columns.all(distances.length), i -> distances[i] < 1.5 * inputs);
    double share = (double) inside.length / distances.length;
    if (inside.length < 3 || share < 0.01) {
      return false;
    }
    // The edge of another population would lie to one side, and excuses fewer cells.
    double[] middle = Moments.of(controls, inside).mean();
    boolean centred = found.distances(Columns.of(middle))[0] < 2 + 1.5 * inputs / inside.length;
    double normalB =
        IntStream.range(0, verdicts.length)
            .filter(o -> verdicts[o] == Verdict.NORMAL_B || verdicts[o] == Verdict.PRECURSOR)
            .mapToDouble(mixture::count)
            .sum();
    double most = (centred ? 4 : 0.5) * share * normalB;
    return mixture.count(k) < most && mixture.count(k) > 0.015 * normalB;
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

  private double meanScore(float[] chances) {
    Cloud cloud = mixture.cloud();
    double sum = 0;
    double events = Double.MIN_NORMAL;
    for (int point = 0; point < chances.length; point++) {
      double share = chances[point] * cloud.weights()[point];
      sum += share * fit.candidates().scores()[cloud.rows()[point]];
      events += share;
    }
    return sum / events;
  }

  private Evidence evidence(int k, float[] chances) {
    Cloud cloud = mixture.cloud();
    int[] members =
        IntStream.range(0, chances.length)
            .filter(point -> chances[point] > 0.5)
            .map(point -> cloud.rows()[point])
            .toArray();
    double[] centre = fit.shape(k).centre();
    double[] profile = fit.events().medians(members);
    System.arraycopy(centre, 0, profile, 0, centre.length);
    return new Evidence(
        profile,
        mixture.count(k),
        mixture.count(k) / fit.candidates().scores().length,
        compact(fit.shape(k)),
        search.scorer().score(centre),
        meanScore(chances),
        members.length >= 40 && LightChains.of(fit.events(), members).restricted());
  }
}
