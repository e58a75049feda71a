package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Reference;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.prepare.Sample;
import org.residua.engine.work.Progress;

/**
 * The clone fit and the safety net: a sample's candidates, sorted into named populations.
 *
 * @param cloud the points that stood for the sample's small cells
 * @param groups the largest first; touching components with one verdict are one group
 * @param probability each candidate's chance of belonging to any CLL group
 * @param normalCentres the centre of each component of the normal B cells
 */
public record Census(
    Candidates candidates,
    Cloud cloud,
    List<Group> groups,
    float[] probability,
    List<double[]> normalCentres) {
  /** Fewer cells than this are no population. */
  public static final int LEAST_CELLS = 10;

  /** Components whose centres lie nearer than this, in model units, are one population. */
  private static final double ONE_POPULATION = 1.6;

  /**
   * One population.
   *
   * @param centre on the network's inputs
   * @param members rows of the sample, inside the gates or not
   */
  public record Group(Verdict verdict, double[] centre, double score, int[] members) {
    /** The members that pass a gate. */
    public int[] among(BitSet gate) {
      return Columns.filter(members, gate::get);
    }

    public boolean mostly(BitSet gate) {
      return 2 * among(gate).length > members.length;
    }
  }

  public static Census of(AlignedEvents events, Search search, Progress progress) {
    Reference reference = search.reference();
    CellScorer scorer = search.scorer();
    Candidates candidates =
        Candidates.of(events, reference.normals(), scorer, progress.part(0, 0.6));
    if (candidates.rows().length < LEAST_CELLS) {
      return new Census(
          candidates,
          candidates.outline(),
          List.of(),
          new float[candidates.rows().length],
          List.of());
    }
    PopulationFit fit = PopulationFit.of(events, candidates, reference, progress.part(0.6, 0.95));
    Verdict[] verdicts = new Naming(fit, search).verdicts();
    List<List<Integer>> parts = populations(fit, verdicts);
    List<IntPredicate> tests = new ArrayList<>();
    parts.forEach(part -> tests.add(part::contains));
    float[][] chances = fit.membership(tests);
    temper(
        candidates,
        Candidates.lineage(reference.normals(), candidates.inputs()),
        parts.stream().map(part -> verdicts[part.getFirst()]).toList(),
        chances);
    return assemble(fit, verdicts, parts, chances, scorer);
  }

  public List<Group> with(Verdict verdict) {
    return groups.stream().filter(group -> group.verdict() == verdict).toList();
  }

  /** The members of all groups with a verdict. */
  public BitSet members(Verdict verdict) {
    return membersOf(with(verdict));
  }

  public static BitSet membersOf(List<Group> groups) {
    BitSet members = new BitSet();
    groups.forEach(group -> Arrays.stream(group.members()).forEach(members::set));
    return members;
  }

  /** The disease in a sample known to have it: its largest suspect population, and any rival. */
  public List<Group> clones(Sample sample) {
    List<Group> suspects =
        groups.stream()
            .filter(group -> group.verdict().suspect())
            .filter(group -> group.among(sample.gates().viable()).length >= 2 * LEAST_CELLS)
            .filter(group -> group.mostly(sample.gates().viable()))
            .toList();
    int most = suspects.isEmpty() ? 0 : suspects.getFirst().members().length;
    return suspects.stream()
        .filter(g -> g.members().length >= (g.verdict() == Verdict.CLL ? 0.05 : 0.5) * most)
        .toList();
  }

  /** The components of each population. Normal ones need no telling apart. */
  private static List<List<Integer>> populations(PopulationFit fit, Verdict[] verdicts) {
    List<List<Integer>> parts = new ArrayList<>();
    IntStream.range(0, verdicts.length)
        .filter(k -> verdicts[k] != Verdict.OTHER)
        .boxed()
        .sorted(Comparator.comparingDouble(k -> -fit.mixture().count(k)))
        .forEach(
            k ->
                parts.stream()
                    .filter(part -> verdicts[part.getFirst()] == verdicts[k])
                    .filter(part -> !verdicts[k].suspect() || near(fit, part.getFirst(), k))
                    .findFirst()
                    .ifPresentOrElse(
                        part -> part.add(k), () -> parts.add(new ArrayList<>(List.of(k)))));
    return parts;
  }

  /** Also a large population's fringe, such as its doublets, which lies farther out. */
  static boolean near(PopulationFit fit, int larger, int k) {
    double squared =
        Component.squaredGap(fit.shape(larger).centre(), fit.shape(k).centre(), Axes.FIRST_MARKER);
    boolean fringe = fit.mixture().count(k) < 0.1 * fit.mixture().count(larger);
    return Math.sqrt(squared) < (fringe ? 2 : 1) * ONE_POPULATION;
  }

  /** Shapes overlap at their edges, where the scorer knows better which side a cell is on. */
  private static void temper(
      Candidates candidates, float[] lineage, List<Verdict> verdicts, float[][] chances) {
    int[] clones =
        IntStream.range(0, chances.length).filter(p -> verdicts.get(p) == Verdict.CLL).toArray();
    for (int i = 0; i < candidates.rows().length; i++) {
      float score = candidates.scores()[candidates.rows()[i]];
      float total = 0;
      for (int part : clones) {
        total += chances[part][i];
      }
      float trust = PopulationFit.trust(score, lineage[i]) * (score > 0.95 ? 3 : 1);
      for (int part : clones) {
        chances[part][i] *= trust / (trust * total + Math.max(0, 1 - total));
      }
    }
  }

  /** An event goes to a verdict that holds most of its chance, and there to its likeliest group. */
  private static Census assemble(
      PopulationFit fit,
      Verdict[] verdicts,
      List<List<Integer>> parts,
      float[][] chances,
      CellScorer scorer) {
    int[] rows = fit.candidates().rows();
    List<Group> groups = new ArrayList<>();
    float[] probability = new float[rows.length];
    for (Verdict verdict : Verdict.values()) {
      int[] own =
          IntStream.range(0, parts.size())
              .filter(part -> verdicts[parts.get(part).getFirst()] == verdict)
              .toArray();
      float[] total = new float[rows.length];
      int[] likeliest = new int[rows.length];
      for (int part : own) {
        for (int i = 0; i < rows.length; i++) {
          likeliest[i] =
              part == own[0] || chances[part][i] > chances[likeliest[i]][i] ? part : likeliest[i];
          total[i] += chances[part][i];
        }
      }
      for (int part : own) {
        int[] members =
            IntStream.range(0, rows.length)
                .filter(i -> total[i] > 0.5 && likeliest[i] == part)
                .map(i -> rows[i])
                .toArray();
        double[] centre = fit.shape(parts.get(part).getFirst()).centre();
        if (members.length >= LEAST_CELLS) {
          groups.add(new Group(verdict, centre, scorer.score(centre), members));
          for (int i = 0; verdict == Verdict.CLL && i < rows.length; i++) {
            probability[i] = likeliest[i] == part ? Math.min(1, total[i]) : probability[i];
          }
        }
      }
    }
    groups.sort(Comparator.comparingInt(group -> -group.members().length));
    List<double[]> normalCentres =
        IntStream.range(0, verdicts.length)
            .filter(k -> verdicts[k] == Verdict.NORMAL_B)
            .filter(k -> fit.mixture().count(k) >= 3 * LEAST_CELLS)
            .mapToObj(k -> fit.shape(k).centre())
            .toList();
    return new Census(
        fit.candidates(), fit.cloud(), List.copyOf(groups), probability, normalCentres);
  }
}
