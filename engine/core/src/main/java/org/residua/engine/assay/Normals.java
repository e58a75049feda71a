package org.residua.engine.assay;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.MarkerScale;
import org.residua.engine.prepare.Sample;

/**
 * Normal T and mature B cells on an assay's axes: what "dim" and "bright" are measured against.
 *
 * @param t the T cells' median on each axis
 * @param b the mature B cells' median on each axis
 * @param spread the width of one population on each input
 */
public record Normals(Axes axes, MarkerScale scale, double[] t, double[] b, double[] spread) {
  /** Fewer mature B cells than this give no usable median. */
  public static final int LEAST_B_CELLS = 30;

  /** The markers that make a cell B lineage. */
  public static final List<String> B_MARKERS =
      List.of(Markers.CD19, Markers.CD20, Markers.CD22, Markers.CD79B);

  /** Where a marker usually lies on the cells that carry it, when no such cells were seen. */
  private static final double USUAL_LEVEL = 3;

  private static final double USUAL_SPREAD = 0.5;

  /** The width of one population on an axis that is no input. */
  private static final double DESCRIBING_SPREAD = 0.6;

  /** One sample's own levels, in which NaN stands for a population that it lacks. */
  public record Survey(double[] t, double[] b, double[] spread) {
    /** Finds the mature B cells: CD19+ lymphocytes that are neither CLL-like nor precursors. */
    public static Survey of(AlignedEvents events) {
      double[] t = events.tCellLevels();
      Axes axes = events.axes();
      int[] rows = Columns.draw(events.sample().gates().leukocytes(), 400_000);
      double unstained = Math.max(0, orElse(axes.level(t, Markers.CD19), 0));
      rows = where(events, rows, Markers.CD19, unstained + 1.2, Double.POSITIVE_INFINITY);
      float[] side = events.column(Axes.SIDE, rows);
      double myeloid = AlignedEvents.scatterLevel(Axes.SIDE, Lymphocytes.MYELOID_SIDE);
      rows = keep(rows, side, Double.NEGATIVE_INFINITY, myeloid);
      rows = lacking(events, rows, Markers.CD3, t);
      rows = lacking(events, rows, axes.has(Markers.CD43) ? Markers.CD43 : Markers.CD5, t);
      int[] withCd20 = where(events, rows, Markers.CD20, 2, Double.POSITIVE_INFINITY);
      rows = withCd20.length >= Math.max(LEAST_B_CELLS, rows.length / 10) ? withCd20 : rows;
      int[] mature = Columns.draw(rows.length < LEAST_B_CELLS ? new int[0] : rows, 8000);
      return new Survey(
          t,
          events.medians(mature),
          Arrays.stream(events.inputs(mature)).mapToDouble(Columns::spread).toArray());
    }

    /** With the B cells moved as alignment will move them. */
    public Survey alignedTo(Normals normals) {
      Alignment alignment = Alignment.of(t, normals, normals.scale().linear());
      double[] moved = new double[b.length];
      Arrays.setAll(moved, axis -> alignment.apply(axis, new float[] {(float) b[axis]})[0]);
      return new Survey(t, moved, spread);
    }

    public boolean hasBCells() {
      return !Double.isNaN(b[0]);
    }

    /** The cells without a T-cell marker. A large clone's dim edge crowds against the limit. */
    private static int[] lacking(AlignedEvents events, int[] rows, String marker, double[] t) {
      double stained = Math.max(orElse(events.axes().level(t, marker), USUAL_LEVEL), 2);
      for (double most : new double[] {0.5 * stained, 0.3 * stained}) {
        int[] kept = where(events, rows, marker, Double.NEGATIVE_INFINITY, most);
        if (kept.length > rows.length / 2
            || Columns.median(events.column(marker, kept)) < 0.65 * most) {
          return kept;
        }
      }
      return new int[0];
    }

    private static int[] where(
        AlignedEvents events, int[] rows, String marker, double least, double most) {
      return events.axes().has(marker)
          ? keep(rows, events.column(marker, rows), least, most)
          : rows;
    }

    private static int[] keep(int[] rows, float[] levels, double least, double most) {
      return IntStream.range(0, rows.length)
          .filter(i -> levels[i] > least && levels[i] < most)
          .map(i -> rows[i])
          .toArray();
    }
  }

  public Normals {
    if (t.length != axes.size() || b.length != axes.size() || spread.length != axes.inputs()) {
      throw new IllegalArgumentException("the levels do not match the axes");
    }
  }

  /** The median over samples, with textbook levels for whatever none of them shows. */
  public static Normals of(Axes axes, MarkerScale scale, List<Survey> surveys) {
    double[] t = new double[axes.size()];
    double[] b = new double[axes.size()];
    double[] spread = new double[axes.inputs()];
    for (int axis = 0; axis < t.length; axis++) {
      List<String> markers = axes.markers(axis);
      boolean onT = markers.stream().anyMatch(Lymphocytes.T_MARKERS::contains);
      boolean onB =
          markers.stream().anyMatch(B_MARKERS::contains)
              || markers.contains(Markers.CD45)
              || markers.contains(Markers.CD81);
      t[axis] = orElse(median(surveys, Survey::t, axis), onT ? USUAL_LEVEL : 0);
      b[axis] = orElse(median(surveys, Survey::b, axis), onB ? USUAL_LEVEL : 0);
    }
    // A marker that B cells lack says little about its width on cells that carry it.
    Arrays.setAll(
        spread,
        axis ->
            Math.clamp(
                orElse(median(surveys, Survey::spread, axis), USUAL_SPREAD),
                axis < Axes.FIRST_MARKER ? 0.25 : 0.4,
                0.7));
    return new Normals(axes, scale, t, b, spread);
  }

  /** A sample as its own reference, for when there are no controls to compare it with. */
  public static Normals own(Sample sample) {
    Axes axes = Axes.of(sample.panel());
    Survey survey = Survey.of(AlignedEvents.uncorrected(sample, axes, sample.scale()));
    return of(axes, sample.scale(), List.of(survey));
  }

  /** The width of one population on any axis. */
  public double spread(int axis) {
    return axis < spread.length ? spread[axis] : DESCRIBING_SPREAD;
  }

  /** The T cells' level of a marker, or NaN if the assay lacks it. */
  public double t(String marker) {
    return axes.level(t, marker);
  }

  /** The mature B cells' level of a marker, or NaN if the assay lacks it. */
  public double b(String marker) {
    return axes.level(b, marker);
  }

  /** Whether all T cells are stained on an axis, so that they show its staining. */
  public boolean marksTCells(int axis) {
    return t[axis] > Lymphocytes.STAINED
        && axes.markers(axis).stream().anyMatch(Lymphocytes.T_MARKERS::contains);
  }

  /** A B marker's level on cells without it. Spillover lifts it on T cells. */
  public double unstained(int axis) {
    boolean shared = axes.markers(axis).size() > 1;
    return shared ? 0 : Math.clamp(t[axis], 0, Math.max(0, 0.4 * b[axis]));
  }

  private static double median(List<Survey> surveys, Function<Survey, double[]> part, int axis) {
    return Columns.median(
        surveys.stream().mapToDouble(s -> part.apply(s)[axis]).filter(Double::isFinite).toArray());
  }

  private static double orElse(double value, double fallback) {
    return Double.isNaN(value) ? fallback : value;
  }
}
