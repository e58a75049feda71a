package org.residua.engine.quality;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.Sample;

/** Gates a tube's T, B and myeloid cells without any model, and reads each marker on them. */
final class StainMeter {
  static final int LEAST_CELLS = 30;
  private static final int ENOUGH_CELLS = 4000;
  private static final int MOST_LEUKOCYTES = 600_000;

  /** On the arcsinh scale, how far above T cells a B cell's CD19 lies at least. */
  private static final double CD19_GAP = 1.2;

  /** Brings a display scale's values to the size of a linear file's. */
  private static final double USUAL_COFACTOR = 500;

  private final Sample sample;
  private final Panel panel;
  private final int[] tCells;
  private final int[] lymphocytes;
  private final int[] myeloid;
  private final int leukocytes;

  StainMeter(Sample sample) {
    this.sample = sample;
    panel = sample.panel();
    tCells = Columns.draw(sample.lymphocytes().tCells(), ENOUGH_CELLS);
    BitSet large = panel.sideScatter().isPresent() ? sample.myeloid() : new BitSet();
    int[] rows = Columns.draw(sample.gates().leukocytes(), MOST_LEUKOCYTES);
    leukocytes = rows.length;
    lymphocytes = Columns.filter(rows, row -> !large.get(row));
    myeloid = Columns.draw(large, ENOUGH_CELLS);
  }

  Staining measure(IntPredicate normal) {
    int[] lineage = Columns.filter(bLineage(), normal);
    int[] mature = Columns.draw(likeTCells(Markers.CD43, lineage, false), ENOUGH_CELLS);
    List<MarkerStain> stains = new ArrayList<>();
    for (PanelChannel channel : panel.markerChannels()) {
      if (!channel.markers().contains(Markers.VIABILITY)
          && stains.stream().noneMatch(each -> each.marker().equals(channel.use()))) {
        read(channel, mature).ifPresent(stains::add);
      }
    }
    int withCd5 = likeTCells(Markers.CD5, lineage, true).length;
    return new Staining(
        stains,
        mature.length,
        lineage.length / Math.max(1.0, leukocytes),
        lineage.length < LEAST_CELLS ? 0 : (double) withCd5 / lineage.length);
  }

  private int[] bLineage() {
    if (!panel.has(Markers.CD19)) {
      return new int[0];
    }
    float[] cd19 = column(Markers.CD19);
    double unstained = tCells.length < LEAST_CELLS ? 0 : position(cd19, tCells);
    double least = sample.scale().valueOf(Math.clamp(unstained, 0, 1) + CD19_GAP);
    BitSet t = sample.lymphocytes().tCells();
    int[] rows = Columns.filter(lymphocytes, row -> cd19[row] > least && !t.get(row));
    return likeTCells(Markers.CD3, rows, false);
  }

  /** The cells that have, or lack, a T-cell marker: half way up to the T cells parts the two. */
  private int[] likeTCells(String marker, int[] rows, boolean positive) {
    if (!panel.has(marker) || tCells.length < LEAST_CELLS) {
      return positive ? new int[0] : rows;
    }
    float[] values = column(marker);
    double half = Math.max(Lymphocytes.STAINED, position(values, tCells) / 2);
    double parting = sample.scale().valueOf(half);
    return Columns.filter(rows, row -> (values[row] > parting) == positive);
  }

  private Optional<MarkerStain> read(PanelChannel channel, int[] bCells) {
    Carrier carrier = Carrier.of(channel.markers());
    float[] values = sample.table().column(channel.index());
    int[] some = Columns.draw(lymphocytes, 5 * ENOUGH_CELLS);
    int[] with =
        switch (carrier) {
          case B_CELLS -> bCells;
          case T_CELLS -> tCells;
          case MYELOID -> myeloid;
          case LIGHT_CHAIN -> upper(values, bCells, 0.3, true);
          case BRIGHTEST -> upper(values, some, 0.05, true);
        };
    int[] without =
        switch (carrier) {
          case B_CELLS, MYELOID, LIGHT_CHAIN -> tCells;
          case BRIGHTEST -> upper(values, some, 0.05, false);
          case T_CELLS ->
              channel.markers().contains(Markers.CD45)
                  ? new int[0]
                  : channel.markers().contains(Markers.CD81) ? myeloid : bCells;
        };
    if (with.length < LEAST_CELLS) {
      return Optional.empty();
    }
    double level = Math.max(1, Columns.median(linear(values, with)));
    float[] negatives = linear(values, without);
    double index = (level - Columns.median(negatives)) / (2 * Columns.spread(negatives));
    boolean known = without.length >= LEAST_CELLS && Double.isFinite(index);
    return Optional.of(
        new MarkerStain(channel.use(), carrier, level, known ? Math.max(0.01, index) : 0));
  }

  /** The brightest share of some cells, or all the others. */
  private static int[] upper(float[] values, int[] rows, double share, boolean inside) {
    double edge = Columns.quantiles(Columns.pick(values, rows), 1 - share)[0];
    return Columns.filter(rows, row -> (values[row] >= edge) == inside);
  }

  private float[] linear(float[] column, int[] rows) {
    float[] values = Columns.pick(column, rows);
    if (!sample.scale().linear()) {
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) (USUAL_COFACTOR * Math.sinh(sample.scale().apply(values[i])));
      }
    }
    return values;
  }

  private double position(float[] column, int[] rows) {
    return sample.scale().apply(Columns.median(column, rows));
  }

  private float[] column(String marker) {
    return sample.table().column(panel.indexOf(marker).orElseThrow());
  }
}
