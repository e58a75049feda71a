package org.residua.engine.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Chunks;

/**
 * Which population each of a tube's candidates belongs to.
 *
 * @param members for each group of the decision, its candidates by their own numbers
 * @param cll each candidate's chance of belonging to any CLL clone
 */
public record Membership(
    Candidates candidates, List<Group> groups, List<int[]> members, float[] cll) {
  private static final double SCORE_FLOOR = 0.02;

  /** A cell that scores above this has so many times the odds of being in a clone. */
  private static final double SURE = 0.95;

  private static final double SURE_TRUST = 2;

  private static final int CELLS_AT_ONCE = 4096;

  public static Membership of(Census census, Decision decision) {
    Candidates cells = census.candidates();
    List<Group> groups = decision.groups();
    int[] owners = new int[census.mixture().size()];
    Arrays.fill(owners, groups.size());
    for (int g = 0; g < groups.size(); g++) {
      for (int peak : groups.get(g).numbers()) {
        for (int component : census.hills().get(peak).components()) {
          owners[component] = g;
        }
      }
    }
    float[][] columns = cells.cloud().columns();
    int[] homes = new int[cells.size()];
    float[] cll = new float[cells.size()];
    int first = cells.neighbours();
    Chunks.forEach(
        cells.size() - first,
        CELLS_AT_ONCE,
        (from, to) -> {
          double[][] claims =
              census
                  .mixture()
                  .intensitiesAt(
                      Columns.span(columns, first + from, first + to), owners, groups.size() + 1);
          settle(groups, claims, cells.scores(), first + from, homes, cll);
        });
    int[] own = Columns.range(first, cells.size());
    List<int[]> members =
        IntStream.range(0, groups.size())
            .mapToObj(g -> Columns.filter(own, cell -> homes[cell] == g))
            .toList();
    return new Membership(cells, groups, members, cll);
  }

  /** A group's members, as rows of the sample. */
  public BitSet rows(Group group) {
    BitSet rows = new BitSet();
    for (int cell : members.get(groups.indexOf(group))) {
      rows.set(candidates.rows()[cell]);
    }
    return rows;
  }

  /** The members of all groups with any of some roles, as rows of the sample. */
  public BitSet rows(Predicate<PopulationRole> wanted) {
    return EventSets.union(
        groups.stream().filter(group -> wanted.test(group.role())).map(this::rows));
  }

  /**
   * Each cell goes to the group with the best claim, and to a clone only with most of the claims.
   */
  private static void settle(
      List<Group> groups, double[][] claims, float[] scores, int first, int[] homes, float[] cll) {
    int size = claims[0].length;
    double[] total = claims[groups.size()].clone();
    double[] ofCll = new double[size];
    double[] best = claims[groups.size()].clone();
    Arrays.fill(homes, first, first + size, -1);
    for (int g = 0; g < groups.size(); g++) {
      boolean clone = groups.get(g).role() == PopulationRole.CLL;
      double usual = groups.get(g).main().seen().score();
      for (int i = 0; i < size; i++) {
        double claim = clone ? claims[g][i] * trust(scores[first + i], usual) : claims[g][i];
        total[i] += claim;
        ofCll[i] += clone ? claim : 0;
        if (claim > best[i]) {
          best[i] = claim;
          homes[first + i] = g;
        }
      }
    }
    for (int i = 0; i < size; i++) {
      cll[first + i] = (float) (ofCll[i] / total[i]);
      int home = homes[first + i];
      if (home >= 0 && groups.get(home).role() == PopulationRole.CLL && !(cll[first + i] > 0.5f)) {
        homes[first + i] = -1;
      }
    }
  }

  /** Shapes overlap at their edges, where the network knows better which side a cell is on. */
  private static double trust(double score, double usual) {
    double ratio = (score + SCORE_FLOOR) / (usual + SCORE_FLOOR);
    return ratio * (score > SURE ? SURE_TRUST : 1);
  }
}
