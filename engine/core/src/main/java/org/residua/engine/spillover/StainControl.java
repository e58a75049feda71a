package org.residua.engine.spillover;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.SpilloverStatus;

/**
 * One control's uncompensated events, thinned evenly if there are very many.
 *
 * @param light for each detector, its values
 * @param scatter forward and side scatter, as far as the file has them
 * @param ceilings for each detector, the value at which it saturates
 */
record StainControl(String name, float[][] light, float[][] scatter, double[] ceilings) {
  static final int LEAST_EVENTS = 50;
  private static final int MOST_EVENTS = 200_000;

  /**
   * A rare stain still reaches this share of the events; what the last tube left behind does not.
   */
  private static final double RAREST = 0.005;

  /** Fewer negative events than this share may all be left from the tube before. */
  private static final double FEWEST_NEGATIVE = 0.02;

  static StainControl of(EventTable table, List<String> detectors) {
    if (table.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED) {
      throw new BadFileException(
          table.name(),
          "its values are already compensated; a control is needed as it was acquired");
    }
    if (table.events() < 4 * LEAST_EVENTS) {
      throw new BadFileException(
          table.name(), "has " + table.events() + " events; a control needs at least 200");
    }
    int[] channels =
        detectors.stream()
            .mapToInt(
                name ->
                    table
                        .indexOf(name)
                        .orElseThrow(
                            () ->
                                new BadFileException(
                                    table.name(),
                                    "has no channel " + name + ", which the other controls have")))
            .toArray();
    int[] rows = spread(IntStream.range(0, table.events()).toArray(), MOST_EVENTS);
    Panel panel = Panel.of(table);
    IntFunction<float[]> thinned = channel -> Columns.pick(table.column(channel), rows);
    float[][] light = Arrays.stream(channels).mapToObj(thinned).toArray(float[][]::new);
    return new StainControl(
        table.name(),
        light,
        IntStream.concat(panel.forwardScatter().stream(), panel.sideScatter().stream())
            .mapToObj(thinned)
            .toArray(float[][]::new),
        IntStream.range(0, channels.length)
            .mapToDouble(d -> ceiling(light[d], table.channels().get(channels[d]).range()))
            .toArray());
  }

  /** A pile of events on the highest value shows where a detector ends, whatever the file says. */
  private static double ceiling(float[] values, double range) {
    double highest =
        IntStream.range(0, values.length).mapToDouble(i -> values[i]).max().orElseThrow();
    long piled = IntStream.range(0, values.length).filter(i -> values[i] >= highest).count();
    if (piled >= 5 && highest > range / 20) {
      return highest;
    }
    return highest > 2 * range ? Double.POSITIVE_INFINITY : range;
  }

  static int[] spread(int[] rows, int most) {
    return rows.length <= most
        ? rows
        : IntStream.range(0, most).map(i -> rows[(int) ((long) i * rows.length / most)]).toArray();
  }

  StainControl only(int[] rows) {
    return new StainControl(name, Columns.pick(light, rows), Columns.pick(scatter, rows), ceilings);
  }

  /** Parts with other scatter channels than the first's are left out. */
  static StainControl joined(List<StainControl> parts) {
    StainControl first = parts.getFirst();
    List<StainControl> alike =
        parts.stream().filter(part -> part.scatter.length == first.scatter.length).toList();
    return new StainControl(
        first.name,
        Columns.join(alike.stream().map(StainControl::light).toList()),
        first.scatter.length == 0
            ? first.scatter
            : Columns.join(alike.stream().map(StainControl::scatter).toList()),
        first.ceilings);
  }

  /** Whether so many negative events are the control's own. */
  boolean isMixed(int negative) {
    return negative >= Math.max(LEAST_EVENTS, FEWEST_NEGATIVE * events());
  }

  int events() {
    return light[0].length;
  }

  /** How many events stand for the brightest. */
  int brightest() {
    return Math.max(LEAST_EVENTS, (int) (RAREST * events()));
  }

  double quantile(int detector, double share) {
    return Columns.quantiles(light[detector], share)[0];
  }

  /** The level that the brightest events exceed. */
  double top(int detector) {
    return quantile(detector, 1 - brightest() / (double) events());
  }

  int[] where(IntPredicate test) {
    return IntStream.range(0, events()).filter(test).toArray();
  }

  /** Whether an event stays under a share of every detector's ceiling. */
  boolean under(double share, int event) {
    for (int detector = 0; detector < light.length; detector++) {
      if (!(light[detector][event] < share * ceilings[detector])) {
        return false;
      }
    }
    return true;
  }
}
