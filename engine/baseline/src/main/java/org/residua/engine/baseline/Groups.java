package org.residua.engine.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.residua.engine.linear.Moments;
import org.residua.engine.metric.Partitions;

/** Merges whole clusters by their means and covariances, the closest pair first. */
final class Groups<T> {
  private final List<Moments> moments;
  private final List<T> shapes;
  private final Function<Moments, T> describe;
  private final ToDoubleBiFunction<T, T> distance;
  private final boolean[] gone;
  private final Linkage[] closest;

  /** {@code describe} prepares a cluster once for its many distances. */
  Groups(
      float[][] columns,
      int[] clusters,
      Function<Moments, T> describe,
      ToDoubleBiFunction<T, T> distance) {
    this.describe = describe;
    this.distance = distance;
    moments = new ArrayList<>();
    for (int[] rows : Partitions.members(clusters)) {
      moments.add(Moments.of(columns, rows));
    }
    shapes = new ArrayList<>(moments.stream().map(describe).toList());
    gone = new boolean[shapes.size()];
    closest = new Linkage[shapes.size()];
    Arrays.parallelSetAll(closest, this::closestTo);
  }

  private int size() {
    return gone.length;
  }

  /** Merges until no pair is closer than the limit. */
  List<Linkage> mergeBelow(double limit) {
    return merge(limit, 1);
  }

  /** Merges until no more than so many clusters are left. */
  List<Linkage> mergeTo(int count) {
    return merge(Double.POSITIVE_INFINITY, count);
  }

  private List<Linkage> merge(double limit, int count) {
    var merges = new ArrayList<Linkage>();
    while (merges.size() < size() - count) {
      Linkage next = new Linkage(0, 0, Double.POSITIVE_INFINITY);
      for (int group = 0; group < size(); group++) {
        next = !gone[group] && closest[group].cost() < next.cost() ? closest[group] : next;
      }
      if (next.cost() >= limit) {
        break;
      }
      apply(next);
      merges.add(next);
    }
    return merges;
  }

  /** Each row's cluster after the merges. */
  int[] relabel(int[] clusters, List<Linkage> merges) {
    int[] merged = Linkage.groupsAfter(merges, size());
    return Arrays.stream(clusters).map(cluster -> merged[cluster]).toArray();
  }

  private void apply(Linkage merge) {
    int kept = merge.kept();
    moments.set(kept, moments.get(kept).plus(moments.get(merge.absorbed())));
    shapes.set(kept, describe.apply(moments.get(kept)));
    gone[merge.absorbed()] = true;
    // A pair that the merged cluster now forms is found from its own side.
    for (int group = 0; group < size(); group++) {
      int partner = closest[group].absorbed();
      if (!gone[group] && (group == kept || partner == kept || gone[partner])) {
        closest[group] = closestTo(group);
      }
    }
  }

  private Linkage closestTo(int group) {
    var best = new Linkage(group, group, Double.POSITIVE_INFINITY);
    for (int other = 0; other < size(); other++) {
      if (other != group && !gone[other]) {
        double cost = distance.applyAsDouble(shapes.get(group), shapes.get(other));
        best = cost < best.cost() ? new Linkage(group, other, cost) : best;
      }
    }
    return best;
  }
}
