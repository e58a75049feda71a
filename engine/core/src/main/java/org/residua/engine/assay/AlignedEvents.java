package org.residua.engine.assay;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.MarkerScale;
import org.residua.engine.prepare.Sample;
import org.residua.engine.prepare.TubeRun;
import org.residua.engine.scale.Arcsinh;

/**
 * A sample's events on an assay's axes, in model units, worked out when asked for. Scatter is taken
 * relative to the sample's lymphocytes, and staining is corrected by its T cells alone.
 */
public final class AlignedEvents {
  /** Model units for a factor of e, which makes a population about as wide as on a marker. */
  private static final double[] SCATTER_UNITS = {2, 1.5};

  /** Scatter is logarithmic down to this share of a lymphocyte's. */
  private static final double SCATTER_KNEE = 0.25;

  private final Sample sample;
  private final Axes axes;
  private final MarkerScale scale;

  /** One for each acquisition of a merged sample, or one for all events. */
  private final List<Alignment> alignments;

  private AlignedEvents(Sample sample, Axes axes, MarkerScale scale, List<Alignment> alignments) {
    this.sample = sample;
    this.axes = axes;
    this.scale = scale;
    this.alignments = alignments;
  }

  /** With no correction for staining. The sample has all of the inputs. */
  public static AlignedEvents uncorrected(Sample sample, Axes axes, MarkerScale scale) {
    boolean suits =
        scale.linear() == sample.scale().linear()
            && (scale.linear() || scale.unit() == sample.scale().unit());
    return new AlignedEvents(
        sample, axes, suits ? scale : sample.scale(), List.of(Alignment.none(axes)));
  }

  /** With the T cells of each of the sample's acquisitions moved onto the controls'. */
  public static AlignedEvents of(Sample sample, Normals normals) {
    Axes axes = normals.axes();
    AlignedEvents plain = uncorrected(sample, axes, normals.scale());
    Stream<Lymphocytes> landmarks =
        sample.runs().isEmpty()
            ? Stream.of(sample.lymphocytes())
            : sample.runs().stream().map(TubeRun::lymphocytes);
    List<Alignment> alignments =
        landmarks
            .map(
                own ->
                    own.tCells().cardinality() < Lymphocytes.LEAST_T_CELLS
                        ? sample.lymphocytes()
                        : own)
            .map(own -> Alignment.of(plain.levelsOf(own), normals, plain.scale.linear()))
            .toList();
    return new AlignedEvents(sample, axes, plain.scale, alignments);
  }

  public Sample sample() {
    return sample;
  }

  /** The scale that puts its markers in model units. */
  public MarkerScale scale() {
    return scale;
  }

  public Axes axes() {
    return axes;
  }

  /** The median of the T cells on each axis; NaN if there are too few. */
  public double[] tCellLevels() {
    return levelsOf(sample.lymphocytes());
  }

  private double[] levelsOf(Lymphocytes lymphocytes) {
    int[] tCells = Columns.draw(lymphocytes.tCells(), 8000);
    return medians(tCells.length < Lymphocytes.LEAST_T_CELLS ? new int[0] : tCells);
  }

  /** The median of some events on each axis; NaN without events, or where the sample lacks one. */
  public double[] medians(int[] rows) {
    int[] some = Columns.draw(rows, 8000);
    return IntStream.range(0, axes.size())
        .mapToDouble(axis -> Columns.median(column(axis, some)))
        .toArray();
  }

  /** The network's inputs for some events, as {@code [axis][event]}. */
  public float[][] inputs(int[] rows) {
    return columns(axes.inputs(), rows);
  }

  /** Every axis for some events, as {@code [axis][event]}. */
  public float[][] columns(int[] rows) {
    return columns(axes.size(), rows);
  }

  /** One axis for some events; NaN if it is a describing axis that the sample lacks. */
  public float[] column(int axis, int[] rows) {
    OptionalInt channel = axes.channel(sample.panel(), axis);
    if (channel.isEmpty()) {
      return absent(rows);
    }
    float[] values = Columns.pick(sample.table().column(channel.getAsInt()), rows);
    return axis < Axes.FIRST_MARKER
        ? scatter(axis, values, rows)
        : aligned(axis, scale.apply(values), rows);
  }

  private float[] aligned(int axis, float[] levels, int[] rows) {
    if (alignments.size() == 1) {
      return alignments.getFirst().apply(axis, levels);
    }
    for (int run = 0; run < alignments.size(); run++) {
      BitSet members = sample.runs().get(run).events();
      int[] places = Columns.filter(Columns.all(rows.length), i -> members.get(rows[i]));
      float[] moved = alignments.get(run).apply(axis, Columns.pick(levels, places));
      for (int i = 0; i < places.length; i++) {
        levels[places[i]] = moved[i];
      }
    }
    return levels;
  }

  /** A marker for some events; NaN if the assay or the sample lacks it. */
  public float[] column(String marker, int[] rows) {
    return axes.has(marker) ? column(axes.indexOf(marker), rows) : absent(rows);
  }

  /** Where a multiple of the lymphocytes' scatter lies on its axis. */
  public static double scatterLevel(int axis, double multiple) {
    Arcsinh curve = Arcsinh.unstretched(SCATTER_KNEE);
    return SCATTER_UNITS[axis] * (curve.position(multiple) - curve.position(1));
  }

  /** Whether kappa and lambda each have a detector of their own. */
  public boolean hasLightChains() {
    return axes.detectors().contains(List.of(Markers.KAPPA))
        && axes.detectors().contains(List.of(Markers.LAMBDA));
  }

  private static float[] absent(int[] rows) {
    float[] absent = new float[rows.length];
    Arrays.fill(absent, Float.NaN);
    return absent;
  }

  private float[][] columns(int count, int[] rows) {
    return IntStream.range(0, count)
        .parallel()
        .mapToObj(axis -> column(axis, rows))
        .toArray(float[][]::new);
  }

  private static float perUsual(int axis, Lymphocytes lymphocytes) {
    return (float) (1 / (axis == Axes.FORWARD ? lymphocytes.forward() : lymphocytes.side()));
  }

  private float[] scatter(int axis, float[] values, int[] rows) {
    float perUsual = perUsual(axis, sample.lymphocytes());
    boolean merged = !sample.runs().isEmpty();
    for (int i = 0; i < values.length; i++) {
      values[i] *= merged ? perUsual(axis, sample.lymphocytesBeside(rows[i])) : perUsual;
    }
    Arcsinh curve = Arcsinh.unstretched(SCATTER_KNEE);
    float[] levels = curve.positions(values);
    float origin = (float) curve.position(1);
    float units = (float) SCATTER_UNITS[axis];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = units * (levels[i] - origin);
    }
    return levels;
  }
}
