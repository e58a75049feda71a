package org.residua.engine.prepare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;

/**
 * Where a sample's lymphocytes lie, found from its T cells: B cells may be absent or all leukaemic.
 *
 * @param forward their median forward scatter, in the file's values
 * @param side their median side scatter
 * @param tCells single T cells; callers must not change the set
 */
public record Lymphocytes(double forward, double side, BitSet tCells) {
  /** Side scatter beyond this many times the lymphocytes' is a monocyte's or a granulocyte's. */
  public static final double MYELOID_SIDE = 2.3;

  /** A population is stained when it lies this many model units above zero. */
  public static final double STAINED = 1.3;

  /** Every T cell carries these. */
  public static final List<String> T_MARKERS = List.of("CD3", "CD5", "CD43", "CD45", "CD81");

  /** Fewer T cells than this are no landmark. */
  public static final int LEAST_T_CELLS = 30;

  private static final int SAMPLED = 60_000;

  static Lymphocytes find(Signals signals, BitSet singlets) {
    int[] rows = Columns.draw(singlets, SAMPLED);
    float[] lineage = lineage(signals, rows);
    // Where lymphocytes are scarce, the richest few percent of events are mostly debris.
    for (double rank : new double[] {0.97, 0.997}) {
      Lymphocytes found = around(signals, singlets, rows, brightest(signals, rows, lineage, rank));
      if (found.tCells.cardinality() >= LEAST_T_CELLS) {
        return found;
      }
    }
    float[] white = stain(signals, signals.panel().has("CD45") ? "CD45" : "CD43", rows);
    for (int i = 0; i < white.length; i++) {
      white[i] = Math.max(white[i], lineage[i]);
    }
    return around(signals, singlets, rows, brightest(signals, rows, white, 0.97));
  }

  private static Lymphocytes around(Signals signals, BitSet singlets, int[] rows, int[] seeds) {
    double[] mode = scatterMode(signals, seeds);
    IntPredicate near = around(signals, mode[0], mode[1]);
    int[] lymphocytes = Columns.filter(rows, near);
    IntPredicate stained = tCellTest(signals, lymphocytes);
    int[] found = Columns.filter(lymphocytes, stained);
    int[] landmark = found.length >= LEAST_T_CELLS ? found : lymphocytes;
    double forward = Math.max(Columns.median(signals.forward(), landmark), 1e-3);
    double side = Math.max(Columns.median(signals.side(), landmark), 1e-3);
    IntPredicate tCell = around(signals, forward, side).and(stained).and(singlets::get);
    return landmark.length == 0
        ? new Lymphocytes(1, 1, new BitSet())
        : new Lymphocytes(forward, side, Columns.select(signals.events(), tCell));
  }

  private static IntPredicate around(Signals signals, double forward, double side) {
    float[] forwards = signals.forward();
    float[] sides = signals.side();
    return event ->
        forwards[event] > 0.6 * forward
            && forwards[event] < 1.6 * forward
            && sides[event] < MYELOID_SIDE * side;
  }

  /** How rich each event is in lymphocyte markers. */
  private static float[] lineage(Signals signals, int[] rows) {
    float[] cd3 = stain(signals, "CD3", rows);
    float[] cd5 = stain(signals, "CD5", rows);
    float[] cd19 = stain(signals, "CD19", rows);
    float[] stained = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      // Junk takes up every antibody, so it must not gain by having both lineages' markers.
      stained[i] = Math.max(0, cd5[i]) + Math.max(0, Math.max(cd3[i], 0.6f * cd19[i]));
    }
    return stained;
  }

  /** The events above a rank in staining; side scatter counts against them, for its glow. */
  private static int[] brightest(Signals signals, int[] rows, float[] stained, double rank) {
    float[] side = Columns.pick(signals.side(), rows);
    double[] marks = Columns.quantiles(side, 0.1, 0.999);
    double lowSide = Math.max(marks[0], Math.max(0.01 * marks[1], 1e-3));
    float[] richness = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double glow = 1.2 * StrictMath.log(Math.max(1, side[i] / lowSide));
      richness[i] = side[i] > 0.98 * marks[1] ? -100 : (float) (stained[i] - glow);
    }
    double least = Columns.quantiles(richness, rank)[0];
    return IntStream.range(0, rows.length)
        .filter(i -> richness[i] >= least)
        .map(i -> rows[i])
        .toArray();
  }

  private static float[] stain(Signals signals, String marker, int[] rows) {
    return signals.marker(marker).map(c -> signals.levels(c, rows)).orElse(new float[rows.length]);
  }

  /**
   * The crowded spot with the least side scatter. Dead cells stain as brightly but scatter widely,
   * and T cells stuck to granulocytes pile up at the top of the scale.
   */
  private static double[] scatterMode(Signals signals, int[] seeds) {
    // Side by side, since each is read hundreds of times.
    float[] forward = Columns.pick(signals.forward(), seeds);
    float[] side = Columns.pick(signals.side(), seeds);
    int[] rows = Columns.all(seeds.length);
    List<int[]> spots =
        Arrays.stream(Columns.draw(rows, 200))
            .mapToObj(centre -> close(forward, side, forward[centre], side[centre]))
            .toList();
    int most = spots.stream().mapToInt(spot -> spot.length).max().orElse(0);
    int[] best =
        spots.stream()
            .filter(spot -> spot.length > 0.25 * most)
            .map(spot -> Map.entry(Columns.median(side, spot), spot))
            .min(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .orElse(rows);
    for (int round = 0; round < 5; round++) {
      int[] next = close(forward, side, Columns.median(forward, best), Columns.median(side, best));
      best = next.length == 0 ? best : next;
    }
    return new double[] {Columns.median(forward, best), Columns.median(side, best)};
  }

  private static int[] close(float[] forwards, float[] sides, double forward, double side) {
    int[] near = new int[forwards.length];
    int count = 0;
    for (int i = 0; i < near.length; i++) {
      near[count] = i;
      double beyond =
          Math.max(
              Math.abs(forwards[i] - forward) - 0.2 * forward,
              Math.abs(sides[i] - side) - 0.4 * side);
      count += beyond < 0 ? 1 : 0;
    }
    return Arrays.copyOf(near, count);
  }

  /** By CD3 if it stained, and otherwise by CD5 on cells without CD19. */
  private static IntPredicate tCellTest(Signals signals, int[] lymphocytes) {
    IntPredicate notB =
        signals
            .marker("CD19")
            .<IntPredicate>map(
                cd19 -> {
                  double most = signals.scale().valueOf(STAINED);
                  return event -> cd19[event] < most;
                })
            .orElse(_ -> true);
    return positive(signals, "CD3", lymphocytes)
        .or(() -> positive(signals, "CD5", Columns.filter(lymphocytes, notB)).map(notB::and))
        .orElse(_ -> false);
  }

  /** Climbs down from the brightest cells to the median of the stained population. */
  private static Optional<IntPredicate> positive(Signals signals, String marker, int[] rows) {
    float[] column = signals.marker(marker).orElse(null);
    if (column == null || rows.length == 0) {
      return Optional.empty();
    }
    float[] levels = signals.levels(column, rows);
    Arrays.sort(levels);
    double level = levels[(int) (0.997 * (levels.length - 1))];
    for (int round = 0; round < 12 && level > 0; round++) {
      int found = Arrays.binarySearch(levels, (float) (0.65 * level));
      level = levels[((found < 0 ? -found - 1 : found) + levels.length - 1) / 2];
    }
    double least = signals.scale().valueOf(0.6 * level);
    return level < 1.5 * STAINED ? Optional.empty() : Optional.of(event -> column[event] > least);
  }
}
