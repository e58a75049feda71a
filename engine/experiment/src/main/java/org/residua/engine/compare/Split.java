package org.residua.engine.compare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.metric.Confusion;

/**
 * The paper's 75/25 split and its batches. Each label is split by itself, so that both parts always
 * hold pathological cells.
 */
public final class Split {
  public static final int BATCH = 100;

  /** The training set is reshuffled after this many batches. */
  public static final int RESHUFFLE = 20;

  private final BitSet positive;
  private final int[] training;
  private final int[] test;
  private final int[] pathological;

  Split(BitSet positive, int events, long seed) {
    this.positive = positive;
    var random = new SplittableRandom(seed);
    var held = new BitSet(events);
    for (boolean label : new boolean[] {true, false}) {
      int[] rows = IntStream.range(0, events).filter(row -> positive.get(row) == label).toArray();
      int quarter = Math.max(1, Math.round(rows.length / 4f));
      Arrays.stream(shuffled(rows, quarter, random)).forEach(held::set);
    }
    test = held.stream().toArray();
    training = IntStream.range(0, events).filter(row -> !held.get(row)).toArray();
    pathological = Arrays.stream(training).filter(positive::get).toArray();
  }

  public int[] training() {
    return training.clone();
  }

  public int[] test() {
    return test.clone();
  }

  public boolean positive(int row) {
    return positive.get(row);
  }

  /** All the pathological training cells, and at most this many healthy ones, in file order. */
  public int[] trainingSample(int healthy, SplittableRandom random) {
    int[] others = Arrays.stream(training).filter(row -> !positive.get(row)).toArray();
    int[] drawn = shuffled(others, Math.min(healthy, others.length), random);
    return IntStream.concat(Arrays.stream(pathological), Arrays.stream(drawn)).sorted().toArray();
  }

  /** Reshuffles, and deals at most {@link #RESHUFFLE} batches, each with a pathological cell. */
  public int[][] batches(int count, SplittableRandom random) {
    int[] deck = random.ints(0, training.length).distinct().limit(dealt(count)).toArray();
    var batches = new int[count][BATCH];
    for (int step = 0; step < count; step++) {
      int first = step * BATCH;
      Arrays.setAll(batches[step], i -> training[deck[(first + i) % deck.length]]);
      if (Arrays.stream(batches[step]).noneMatch(positive::get)) {
        batches[step][random.nextInt(BATCH)] = pathological[random.nextInt(pathological.length)];
      }
    }
    return batches;
  }

  /** Scores a number for each of the rows, where above 0 means pathological. */
  public Confusion score(int[] rows, float[] margins) {
    return Confusion.of(rows.length, i -> positive.get(rows[i]), i -> margins[i] > 0);
  }

  private int dealt(int batches) {
    return Math.min(training.length, batches * BATCH);
  }

  /** The first so many of a random order, which disturbs the given array. */
  private static int[] shuffled(int[] rows, int count, SplittableRandom random) {
    for (int i = 0; i < count; i++) {
      int other = random.nextInt(i, rows.length);
      int held = rows[other];
      rows[other] = rows[i];
      rows[i] = held;
    }
    return Arrays.copyOf(rows, count);
  }
}
