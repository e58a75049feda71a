package org.residua.engine.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.linear.Moments;
import org.residua.engine.metric.Partitions;
import org.residua.engine.work.Progress;

class ClusteringTest {
  private static final List<BiFunction<float[][], Progress, int[]>> METHODS =
      List.of(
          (columns, progress) -> Ward.cluster(columns, 3, progress),
          (columns, progress) -> FlowMeans.cluster(columns, 3, 1, progress),
          (columns, progress) -> XShift.cluster(columns, progress).clusters());

  /** Two large populations and one of 60 cells. */
  private static final int[] TRUTH =
      IntStream.range(0, 2000).map(row -> row < 60 ? 2 : row % 2).toArray();

  @Test
  void theIndexFindsWhatAFullScanFinds() {
    for (int axes : new int[] {1, 4, 11}) {
      float[][] columns = noise(axes, 1500, axes);
      var index = new NeighbourIndex(columns);
      var all = new float[1500];
      for (int row = 0; row < 1500; row += 97) {
        Nearest nearest = new Nearest(index, 30).to(index.point(row));
        NeighbourIndex.measure(columns, index.point(row), all);
        Arrays.sort(all);
        assertThat(nearest.row(0)).isEqualTo(row);
        for (int rank = 0; rank < 30; rank++) {
          assertThat(nearest.distance(rank)).isEqualTo((float) Math.sqrt(all[rank]));
        }
      }
    }
  }

  @Test
  void wardBuildsTheTreeOfTheTextbookAlgorithm() {
    float[][] columns = noise(3, 300, 7);
    var moments = new ArrayList<Moments>();
    IntStream.range(0, 300).forEach(row -> moments.add(Moments.of(columns, new int[] {row})));
    int[] groups = IntStream.range(0, 300).toArray();
    while (moments.size() > 9) {
      int[] pair = cheapestPair(moments);
      moments.set(pair[0], moments.get(pair[0]).plus(moments.remove(pair[1])));
      Arrays.setAll(
          groups, i -> groups[i] == pair[1] ? pair[0] : groups[i] - (groups[i] > pair[1] ? 1 : 0));
    }
    assertThat(Partitions.adjustedRand(groups, Ward.cluster(columns, 9, Progress.NONE))).isOne();
  }

  @Test
  void eachMethodFindsPlantedPopulations() {
    for (var method : METHODS) {
      assertThat(Partitions.adjustedRand(TRUTH, method.apply(planted(), Progress.NONE)))
          .isCloseTo(1, within(0.02));
    }
    assertThat(FlowMeans.modes(planted())).isBetween(7, 9);
    int[] chosen = FlowMeans.cluster(planted(), 1, Progress.NONE);
    assertThat(Partitions.adjustedRand(TRUTH, chosen)).isGreaterThan(0.9);
  }

  @Test
  void oneThreadGivesTheSameClusters() throws Exception {
    float[][] columns = noise(6, 2500, 3);
    try (var pool = new ForkJoinPool(1)) {
      for (var method : METHODS) {
        assertThat(pool.submit(() -> method.apply(columns, Progress.NONE)).get())
            .isEqualTo(method.apply(columns, Progress.NONE));
      }
    }
  }

  @Test
  void identicalAndTiedRowsAreClustered() {
    var lattice = new float[2][3000];
    for (int row = 0; row < 3000; row++) {
      lattice[0][row] = row % 30;
      lattice[1][row] = row % 7;
    }
    for (var method : METHODS) {
      assertThat(method.apply(new float[6][700], Progress.NONE)).containsOnly(0);
      int[] clusters = method.apply(lattice, Progress.NONE);
      assertThat(Arrays.copyOfRange(clusters, 210, 420)).isEqualTo(Arrays.copyOf(clusters, 210));
    }
  }

  @Test
  void eachMethodCanBeCancelled() {
    Progress cancel =
        (_, _) -> {
          throw new CancellationException();
        };
    for (var method : METHODS) {
      assertThatThrownBy(() -> method.apply(planted(), cancel))
          .isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void theElbowIsWhereTwoLinesMeet() {
    assertThat(Elbow.of(new double[] {100, 70, 40, 10, 9, 8, 7, 6})).isEqualTo(3);
  }

  private static int[] cheapestPair(List<Moments> clusters) {
    int[] pair = {};
    double least = Double.POSITIVE_INFINITY;
    for (int second = 1; second < clusters.size(); second++) {
      for (int first = 0; first < second; first++) {
        Moments a = clusters.get(first);
        Moments b = clusters.get(second);
        double cost = 0;
        for (int axis = 0; axis < a.width(); axis++) {
          double gap = a.mean()[axis] - b.mean()[axis];
          cost += gap * gap * a.weight() * b.weight() / (a.weight() + b.weight());
        }
        if (cost < least) {
          least = cost;
          pair = new int[] {first, second};
        }
      }
    }
    return pair;
  }

  private static float[][] planted() {
    float[][] columns = noise(6, TRUTH.length, 1);
    for (int row = 0; row < TRUTH.length; row++) {
      columns[TRUTH[row]][row] += 16;
    }
    return columns;
  }

  private static float[][] noise(int axes, int rows, long seed) {
    var random = new SplittableRandom(seed);
    var columns = new float[axes][rows];
    for (float[] column : columns) {
      for (int row = 0; row < rows; row++) {
        column[row] = (float) random.nextGaussian();
      }
    }
    return columns;
  }
}
