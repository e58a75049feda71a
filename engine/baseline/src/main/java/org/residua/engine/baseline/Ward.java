package org.residua.engine.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.work.Progress;

/**
 * Ward's hierarchical clustering in linear memory, as in Rclusterpp (Linderman and colleagues): a
 * cluster is only its centre and size, and mutual nearest neighbours merge. Rclusterpp finds one
 * such pair at a time by scanning; this finds them all at once in an index. The tree is the same,
 * because under Ward's cost a merge never brings a third cluster nearer.
 */
public final class Ward {
  private static final int UNKNOWN = -1;

  private final float[][] centres;
  private final float[] sizes;
  private final int[] nearest;
  private final float[] costs;
  private final List<Linkage> merges = new ArrayList<>();

  private Ward(float[][] columns) {
    centres = Arrays.stream(columns).map(float[]::clone).toArray(float[][]::new);
    sizes = new float[columns[0].length];
    nearest = new int[sizes.length];
    costs = new float[sizes.length];
    Arrays.fill(sizes, 1);
    Arrays.fill(nearest, UNKNOWN);
  }

  /** Each row's cluster when the tree of {@code columns[axis][row]} is cut into so many. */
  public static int[] cluster(float[][] columns, int clusters, Progress progress) {
    var ward = new Ward(columns);
    ward.mergeTwins();
    int rows = columns[0].length;
    int distinct = rows - ward.merges.size();
    int[] active = ward.living(IntStream.range(0, rows).toArray());
    while (active.length > 1) {
      ward.findNearest(active, progress.part(ward.done(), ward.done()));
      ward.mergeMutual(active);
      active = ward.living(active);
    }
    ward.merges.sort(Comparator.comparingDouble(Linkage::cost));
    return Linkage.groupsAfter(ward.merges.subList(0, rows - Math.min(clusters, distinct)), rows);
  }

  private double done() {
    return (double) merges.size() / sizes.length;
  }

  private int[] living(int[] rows) {
    return Arrays.stream(rows).filter(row -> sizes[row] > 0).toArray();
  }

  /** Identical rows all tie, and would otherwise take a round each. */
  private void mergeTwins() {
    var seen = new HashMap<Long, Integer>();
    for (int row = 0; row < sizes.length; row++) {
      long hash = 0;
      for (float[] column : centres) {
        hash = (hash ^ Float.floatToIntBits(column[row])) * 0x9E3779B97F4A7C15L;
        hash ^= hash >>> 29;
      }
      Integer twin = seen.putIfAbsent(hash, row);
      int own = row;
      if (twin != null && Arrays.stream(centres).allMatch(c -> c[own] == c[twin])) {
        merge(twin, row, 0);
      }
    }
  }

  private void findNearest(int[] active, Progress progress) {
    var index = new NeighbourIndex(centres, active, sizes);
    int[] stale = Arrays.stream(index.order()).filter(row -> nearest[row] == UNKNOWN).toArray();
    Blocks.forEach(
        stale.length,
        "Ward's clustering",
        progress,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            var search = new Cheapest(stale[i]);
            index.search(index.point(stale[i]), search);
            nearest[stale[i]] = search.partner;
            costs[stale[i]] = search.cost;
          }
        });
  }

  private void mergeMutual(int[] active) {
    int cheapest = active[0];
    int before = merges.size();
    var changed = new boolean[sizes.length];
    for (int row : active) {
      cheapest = costs[row] < costs[cheapest] ? row : cheapest;
      if (nearest[row] > row && nearest[nearest[row]] == row) {
        merge(row, nearest[row], costs[row]);
      }
    }
    if (merges.size() == before) {
      // Ties can leave no mutual pair; the cheapest merge of all is always right.
      merge(cheapest, nearest[cheapest], costs[cheapest]);
    }
    for (Linkage merge : merges.subList(before, merges.size())) {
      changed[merge.kept()] = true;
      changed[merge.absorbed()] = true;
    }
    for (int row : active) {
      nearest[row] = changed[row] || changed[nearest[row]] ? UNKNOWN : nearest[row];
    }
  }

  private void merge(int kept, int absorbed, float cost) {
    float share = sizes[absorbed] / (sizes[kept] + sizes[absorbed]);
    for (float[] column : centres) {
      column[kept] += share * (column[absorbed] - column[kept]);
    }
    sizes[kept] += sizes[absorbed];
    sizes[absorbed] = 0;
    merges.add(new Linkage(kept, absorbed, cost));
  }

  /** The partner whose merge adds least to the sum of squares. */
  private final class Cheapest implements NeighbourIndex.Visitor {
    private final int own;
    private final float size;
    private int partner = UNKNOWN;
    private float cost = Float.POSITIVE_INFINITY;

    Cheapest(int own) {
      this.own = own;
      size = sizes[own];
    }

    @Override
    public boolean wants(float distance, float lightest) {
      return distance * factor(lightest) < cost;
    }

    @Override
    public void offer(int[] rows, float[] distances) {
      float reach = cost / factor(1);
      for (int i = 0; i < rows.length; i++) {
        if (distances[i] <= reach && rows[i] != own) {
          float offered = distances[i] * factor(sizes[rows[i]]);
          if (offered < cost) {
            cost = offered;
            partner = rows[i];
            reach = cost / factor(1);
          }
        }
      }
    }

    private float factor(float other) {
      return size * other / (size + other);
    }
  }
}
