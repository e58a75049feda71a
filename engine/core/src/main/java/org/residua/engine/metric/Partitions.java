package org.residua.engine.metric;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.work.Chunks;

/** Measures of a division of rows into groups, which are numbered from 0. */
public final class Partitions {
  private Partitions() {}

  /** A cluster, and the outcome of calling its rows positive. */
  public record Match(int cluster, Confusion confusion) {}

  /** The cluster with the highest F1, which is how Weber and Robinson score rare populations. */
  public static Match bestMatch(int[] clusters, IntPredicate truth) {
    int[] sizes = sizes(clusters);
    var hits = new int[sizes.length];
    int positives = 0;
    for (int row = 0; row < clusters.length; row++) {
      if (truth.test(row)) {
        hits[clusters[row]]++;
        positives++;
      }
    }
    int best = 0;
    for (int cluster = 1; cluster < sizes.length; cluster++) {
      if ((long) hits[cluster] * (sizes[best] + positives)
          > (long) hits[best] * (sizes[cluster] + positives)) {
        best = cluster;
      }
    }
    int strays = sizes[best] - hits[best];
    int rejected = clusters.length - positives - strays;
    return new Match(best, new Confusion(hits[best], strays, rejected, positives - hits[best]));
  }

  /** Hubert and Arabie's index: 1 for the same division, about 0 for unrelated ones. */
  public static double adjustedRand(int[] first, int[] second) {
    if (first.length != second.length) {
      throw new IllegalArgumentException("The two divisions must cover the same rows.");
    }
    Map<Long, Integer> shared = new HashMap<>();
    for (int row = 0; row < first.length; row++) {
      shared.merge((long) first[row] << 32 | second[row], 1, Integer::sum);
    }
    double both = shared.values().stream().mapToDouble(Partitions::pairs).sum();
    double inFirst = Arrays.stream(sizes(first)).mapToDouble(Partitions::pairs).sum();
    double inSecond = Arrays.stream(sizes(second)).mapToDouble(Partitions::pairs).sum();
    double expected = inFirst * inSecond / Math.max(1, pairs(first.length));
    double most = (inFirst + inSecond) / 2;
    return most == expected ? 1 : (both - expected) / (most - expected);
  }

  /**
   * Rousseeuw's mean silhouette width by Euclidean distance, from -1 to 1. It visits every pair of
   * rows, so give it thousands and not millions.
   *
   * @param columns one array for each dimension
   */
  public static double silhouette(float[][] columns, int[] groups) {
    int[] sizes = sizes(groups);
    if (Arrays.stream(sizes).filter(size -> size > 0).count() < 2) {
      throw new IllegalArgumentException("A silhouette needs two groups.");
    }
    var widths = new double[groups.length];
    Chunks.forEach(
        groups.length,
        256,
        (from, to) -> {
          for (int row = from; row < to; row++) {
            widths[row] = width(columns, groups, sizes, row);
          }
        });
    return Arrays.stream(widths).average().orElseThrow();
  }

  /** How many rows each group has. */
  public static int[] sizes(int[] groups) {
    var sizes = new int[Arrays.stream(groups).max().orElse(0) + 1];
    for (int group : groups) {
      sizes[group]++;
    }
    return sizes;
  }

  /** The rows of each group. */
  public static int[][] members(int[] groups) {
    int[][] members = Arrays.stream(sizes(groups)).mapToObj(int[]::new).toArray(int[][]::new);
    var filled = new int[members.length];
    for (int row = 0; row < groups.length; row++) {
      members[groups[row]][filled[groups[row]]++] = row;
    }
    return members;
  }

  /** The same groups, numbered from the largest down, so that no number is skipped. */
  public static int[] bySize(int[] groups) {
    int[] sizes = sizes(groups);
    List<Integer> order =
        IntStream.range(0, sizes.length)
            .boxed()
            .sorted(Comparator.comparingInt(group -> -sizes[group]))
            .toList();
    var ranks = new int[sizes.length];
    for (int rank = 0; rank < ranks.length; rank++) {
      ranks[order.get(rank)] = rank;
    }
    return Arrays.stream(groups).map(group -> ranks[group]).toArray();
  }

  private static double width(float[][] columns, int[] groups, int[] sizes, int row) {
    var distances = new double[sizes.length];
    for (int other = 0; other < groups.length; other++) {
      double squared = 0;
      for (float[] column : columns) {
        double gap = column[row] - column[other];
        squared += gap * gap;
      }
      distances[groups[other]] += Math.sqrt(squared);
    }
    int own = groups[row];
    double within = distances[own] / (sizes[own] - 1);
    double nearest = Double.POSITIVE_INFINITY;
    for (int group = 0; group < sizes.length; group++) {
      if (group != own && sizes[group] > 0) {
        nearest = Math.min(nearest, distances[group] / sizes[group]);
      }
    }
    return sizes[own] == 1 || nearest == within
        ? 0
        : (nearest - within) / Math.max(nearest, within);
  }

  private static double pairs(int count) {
    return count * (count - 1.0) / 2;
  }
}
