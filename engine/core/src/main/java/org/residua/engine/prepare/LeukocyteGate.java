package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.residua.engine.linear.Columns;

/** Drops dead cells, debris and red cells, with limits that follow the sample's own lymphocytes. */
final class LeukocyteGate {
  /** Every white cell shows one of these, in a panel that has CD43. Red cells show none. */
  private static final List<String> WHITE_CELL_MARKERS =
      List.of("CD43", "CD81", "CD19", "CD20", "CD22", "CD79b", "CD5", "CD3");

  /** In model units: more of a marker than dead cells and debris take up. */
  private static final double B_CELL = 2;

  private final Signals signals;
  private final Lymphocytes lymphocytes;
  private final float[] forward;
  private final float[] side;
  private final int[] small;
  private final int[] granular;

  LeukocyteGate(Signals signals, Lymphocytes lymphocytes, BitSet singlets) {
    this.signals = signals;
    this.lymphocytes = lymphocytes;
    forward = signals.forward();
    side = signals.side();
    int[] rows = Columns.draw(singlets, 40_000);
    small = Columns.filter(rows, e -> !myeloid(e) && forward[e] > 0.8 * lymphocytes.forward());
    granular = Columns.filter(rows, e -> myeloid(e) && forward[e] > lymphocytes.forward());
  }

  /** Those of the events that a viability dye does not mark; all of them without one. */
  BitSet viable(BitSet among) {
    float[] dye = signals.marker("Viability").orElse(null);
    if (dye == null || small.length == 0) {
      return among;
    }
    double smallLimit = deadAbove(dye, small);
    double granularLimit =
        Math.max(smallLimit, granular.length == 0 ? 0 : deadAbove(dye, granular));
    return select(among, e -> dye[e] < (myeloid(e) ? granularLimit : smallLimit));
  }

  /** Those of the events that are whole white cells: by CD45 where it stained, else by scatter. */
  BitSet leukocytes(BitSet among) {
    int[] tCells = Columns.draw(lymphocytes.tCells(), 4000);
    int[] landmark = tCells.length >= 30 ? tCells : small;
    IntPredicate white =
        signals
            .marker("CD45")
            .filter(cd45 -> signals.level(cd45, landmark) > Lymphocytes.STAINED)
            .map(cd45 -> byCd45(cd45, landmark))
            .orElseGet(() -> byOtherMarkers(landmark));
    double leastSmall = 0.55 * lymphocytes.forward();
    double leastGranular =
        granular.length < 30 ? leastSmall : 0.52 * Columns.median(forward, granular);
    IntPredicate dying = dying(tCells);
    return select(
        among,
        e ->
            forward[e] > (myeloid(e) ? leastGranular : leastSmall)
                && white.test(e)
                && !dying.test(e));
  }

  private IntPredicate byCd45(float[] cd45, int[] landmark) {
    double bright = signals.level(cd45, landmark);
    double leastSmall = signals.scale().valueOf(Math.max(bright - 3, 0.3 * bright));
    if (granular.length < 30) {
      return e -> cd45[e] > leastSmall;
    }
    float[] levels = signals.levels(cd45, granular);
    double margin = Math.max(3.5 * Columns.spread(levels), 0.8);
    double leastGranular =
        signals.scale().valueOf(Math.max(Columns.median(levels) - margin, 0.15 * bright));
    // Granulocytes have little CD45, and a small error in compensation can hide it.
    IntPredicate cd43 = likeMost("CD43", granular, 1);
    return e -> myeloid(e) ? cd45[e] > leastGranular || cd43.test(e) : cd45[e] > leastSmall;
  }

  /**
   * Without a dye, dead cells show in two ways at once: they have shrunk and scatter more to the
   * side, and they take up a little of every antibody but are bright in none.
   */
  private IntPredicate dying(int[] tCells) {
    boolean pan = stained("CD43", tCells) || stained("CD45", tCells);
    if (!pan || signals.panel().has("Viability") || tCells.length < Lymphocytes.LEAST_T_CELLS) {
      return _ -> false;
    }
    float[] shapes = new float[tCells.length];
    for (int i = 0; i < shapes.length; i++) {
      shapes[i] = side[tCells[i]] / forward[tCells[i]];
    }
    double[] shape = Columns.quantiles(shapes, 0.5, 0.8);
    double shrunk = 1.15 * lymphocytes.forward();
    // Only CD43 is bright on granulocytes.
    double shrunkGranular =
        stained("CD43", granular) ? 0.85 * Columns.median(forward, granular) : 0;
    IntPredicate bright = bright(tCells, B_CELL, 0.5);
    // Next to no live lymphocyte is this rough, so there it takes more to pass for one.
    IntPredicate brighter = bright(tCells, B_CELL + 0.8, 0);
    double spread =
        signals
            .marker("CD43")
            .map(cd43 -> Columns.spread(signals.levels(cd43, Columns.draw(granular, 1000))))
            .orElse(0.0);
    IntPredicate granulocyte = likeMost("CD43", granular, Math.max(0.8, 2.5 * spread));
    return e ->
        side[e] > shape[1] * forward[e]
            && (myeloid(e)
                ? forward[e] < shrunkGranular && !granulocyte.test(e)
                : forward[e] < shrunk)
            && !(side[e] > 2 * shape[0] * forward[e] ? brighter : bright).test(e);
  }

  /** Events with this level of CD19, or within a margin of the T cells in one of their markers. */
  private IntPredicate bright(int[] tCells, double cd19, double margin) {
    IntPredicate bright = above("CD19", cd19).or(above("CD20", B_CELL + 1));
    for (String marker : List.of("CD3", "CD5", "CD43", "CD45")) {
      bright = bright.or(likeMost(marker, tCells, margin));
    }
    return bright;
  }

  /** Events nearly as bright in a marker as these cells; none unless they are well stained. */
  private IntPredicate likeMost(String marker, int[] cells, double margin) {
    return stained(marker, cells) ? above(marker, level(marker, cells) - margin) : _ -> false;
  }

  private boolean stained(String marker, int[] cells) {
    return level(marker, cells) > B_CELL;
  }

  private double level(String marker, int[] cells) {
    return signals
        .marker(marker)
        .map(column -> signals.level(column, Columns.draw(cells, 1000)))
        .orElse(0.0);
  }

  private IntPredicate above(String marker, double level) {
    double least = signals.scale().valueOf(level);
    return signals
        .marker(marker)
        .<IntPredicate>map(column -> e -> column[e] > least)
        .orElse(_ -> false);
  }

  /** Red cells overlap small lymphocytes in scatter, so a small event must also be stained. */
  private IntPredicate byOtherMarkers(int[] landmark) {
    boolean pan =
        signals
            .marker("CD43")
            .filter(cd43 -> signals.level(cd43, landmark) > Lymphocytes.STAINED)
            .isPresent();
    double sure = (pan ? 1.1 : 0.68) * lymphocytes.forward();
    List<float[]> stains = new ArrayList<>();
    WHITE_CELL_MARKERS.forEach(marker -> signals.marker(marker).ifPresent(stains::add));
    double least = signals.scale().valueOf(1.6);
    // Red-cell precursors stain a little; of events as small as they are, only B cells are kept.
    double tiny = 0.64 * lymphocytes.forward();
    float[] cd19 = signals.marker("CD19").orElse(null);
    double bCell = signals.scale().valueOf(B_CELL);
    return e -> {
      if (forward[e] < tiny) {
        return cd19 != null && cd19[e] > bCell;
      }
      boolean white = forward[e] > sure;
      for (int stain = 0; !white && stain < stains.size(); stain++) {
        white = stains.get(stain)[e] > least;
      }
      return white;
    };
  }

  /** The lower quartile is alive even in a tube that is mostly dead. */
  private double deadAbove(float[] dye, int[] rows) {
    double[] marks = Columns.quantiles(signals.levels(dye, rows), 0.05, 0.25);
    return signals.scale().valueOf(marks[1] + Math.max(1.7, 5 * (marks[1] - marks[0])));
  }

  private boolean myeloid(int event) {
    return side[event] > Lymphocytes.MYELOID_SIDE * lymphocytes.side();
  }

  private BitSet select(BitSet among, IntPredicate test) {
    return Columns.select(signals.events(), event -> among.get(event) && test.test(event));
  }
}
