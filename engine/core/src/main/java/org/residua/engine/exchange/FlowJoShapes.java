package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Grain;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;

/** FlowJo's shapes. Corners are saved as values, but edges are straight on the sample's plot. */
final class FlowJoShapes {
  /** Ellipses and curls are measured in the channels of a plot this wide. */
  private static final double PLOT = 256;

  /** A curly quadrant's arm rises by this times the square of its length, in channels. */
  private static final double CURL = 0.001;

  private static final int CURL_CORNERS = 32;

  /** A corner that was saved on a channel's lower edge must not be rounded into the one below. */
  private static final double NUDGE = 1 / (32 * PLOT);

  private final XmlElement gate;
  private final List<XmlElement> dimensions;
  private final List<FlowJoAxes.Ruled> axes;
  private final Consumer<String> remark;

  private FlowJoShapes(XmlElement gate, FlowJoAxes sample, Consumer<String> remark) {
    this.gate = gate;
    this.remark = remark;
    dimensions = gate.all("dimension").toList();
    axes = dimensions.stream().map(sample::axis).toList();
  }

  /** A remark ends a sentence that begins with the population's name. */
  static Region read(XmlElement gate, FlowJoAxes sample, Consumer<String> remark) {
    FlowJoShapes shapes = new FlowJoShapes(gate, sample, remark);
    Region region =
        switch (gate.name()) {
          case "RectangleGate" ->
              new Rectangle(IntStream.range(0, shapes.axes.size()).mapToObj(shapes::side).toList());
          case "PolygonGate" -> shapes.polygon();
          case "EllipsoidGate" -> shapes.ellipse();
          case "CurlyQuad" -> shapes.curly();
          default ->
              throw new IllegalArgumentException("Residua has no gate of the kind " + gate.name());
        };
    if (gate.number("adjustX", 0) != 0 || gate.number("adjustY", 0) != 0) {
      remark.accept("is a magnetic gate, and stays where it was drawn.");
    }
    return "0".equals(gate.get("eventsInside")) ? new Outside(region) : region;
  }

  /** An end that reaches the end of the axis takes in the events that are piled there. */
  private Rectangle.Side side(int index) {
    FlowJoAxes.Ruled axis = axes.get(index);
    double min = end(index, "min", Double.NEGATIVE_INFINITY);
    double max = end(index, "max", Double.POSITIVE_INFINITY);
    boolean piles = !axis.time() && !axis.kind().isEmpty();
    return new Rectangle.Side(
        axis.dimension(),
        piles && min <= 0 && max > 0 ? Double.NEGATIVE_INFINITY : min,
        piles && max >= 1 && min < 1 ? Double.POSITIVE_INFINITY : max);
  }

  private double end(int index, String name, double open) {
    double value = dimensions.get(index).number(name, open);
    return Double.isInfinite(value) ? value : axes.get(index).place(value);
  }

  private Polygon polygon() {
    checkPlot();
    int channels = (int) gate.number("gateResolution", 0);
    // A quadrant's parts share their edges, which on a grid would count some events twice.
    boolean grid =
        channels > 0
            && gate.number("quadId", -1) < 0
            && axes.stream()
                .allMatch(
                    axis -> !axis.time() && Set.of("linear", "log", "biex").contains(axis.kind()));
    if (axes.stream().anyMatch(axis -> axis.kind().isEmpty())) {
      remark.accept(
          "was drawn on a scale that is not known here, so its edges may run a little differently"
              + " between its corners.");
    }
    Dimension x = onPlot(axes.getFirst(), grid ? channels : 0);
    Dimension y = onPlot(axes.getLast(), grid ? channels : 0);
    return Polygon.of(x, y, corners(0, x), corners(1, y));
  }

  private static Dimension onPlot(FlowJoAxes.Ruled axis, int channels) {
    if (channels == 0) {
      return axis.time() || axis.kind().isEmpty() ? axis.dimension() : axis.dimension().piled();
    }
    return "biex".equals(axis.kind())
        ? axis.dimension().piled().grained(new Grain(channels, false))
        : axis.dimension().bounded(0, 1 - 1.0 / channels).grained(new Grain(channels, true));
  }

  private double[] corners(int index, Dimension plotted) {
    Grain grain = plotted.grain();
    return Arrays.stream(GatingMlReader.corners(gate, index))
        .map(axes.get(index)::place)
        .map(place -> place == Double.NEGATIVE_INFINITY ? 0 : place)
        .map(
            place ->
                grain.nearest() ? grain.snap(place) : Math.clamp(grain.snap(place + NUDGE), 0, 1))
        .map(place -> grain.equals(Grain.NONE) ? ontoEnds(place) : place)
        .toArray();
  }

  /** A corner on the end of an axis is saved with too few digits to land exactly on it again. */
  private static double ontoEnds(double place) {
    return Math.abs(place - 0.5) > 0.5 - NUDGE && Math.abs(place - 0.5) < 0.5
        ? Math.rint(place)
        : place;
  }

  /**
   * The points on the edge are the ends of its diameters. Its saved "distance" is neither of them.
   */
  private Ellipsoid ellipse() {
    checkScales();
    double[] xs = GatingMlReader.corners(gate.child("foci"), 0);
    double[] ys = GatingMlReader.corners(gate.child("foci"), 1);
    double[] edgeX = GatingMlReader.corners(gate.child("edge"), 0);
    double[] edgeY = GatingMlReader.corners(gate.child("edge"), 1);
    if (xs.length != 2 || edgeX.length != 4) {
      throw gate.fault("needs two foci and four points on its edge");
    }
    double longer = 0;
    for (int i = 0; i < edgeX.length; i++) {
      for (int j = 0; j < i; j++) {
        longer = Math.max(longer, StrictMath.hypot(edgeX[i] - edgeX[j], edgeY[i] - edgeY[j]));
      }
    }
    double between = StrictMath.hypot(xs[1] - xs[0], ys[1] - ys[0]);
    if (!(longer > between)) {
      throw new IllegalArgumentException("its ellipse has no width");
    }
    return Ellipsoid.of(
        onPlot(axes.getFirst(), 0),
        onPlot(axes.getLast(), 0),
        new Ellipsoid.Ellipse(
            (xs[0] + xs[1]) / 2 / PLOT,
            (ys[0] + ys[1]) / 2 / PLOT,
            longer / 2 / PLOT,
            Math.sqrt(longer * longer - between * between) / 2 / PLOT,
            StrictMath.atan2(ys[1] - ys[0], xs[1] - xs[0])));
  }

  /** One part of a cross whose right arm curls up, and whose upper arm curls to the right. */
  private Polygon curly() {
    checkScales();
    boolean right = !dimensions.getFirst().get("min").isBlank();
    boolean upper = !dimensions.getLast().get("min").isBlank();
    double x = axes.getFirst().place(dimensions.getFirst().number(right ? "min" : "max"));
    double y = axes.getLast().place(dimensions.getLast().number(upper ? "min" : "max"));
    List<double[]> outline = new ArrayList<>(arm(x, y, right, false));
    outline.add(new double[] {right ? 2 : -1, upper ? 2 : -1});
    outline.addAll(arm(y, x, upper, true).reversed());
    outline.add(new double[] {x, y});
    remark.accept(
        "is a curly quadrant, whose curves FlowJo does not save; they were drawn as it usually"
            + " draws them.");
    return Polygon.of(
        onPlot(axes.getFirst(), 0),
        onPlot(axes.getLast(), 0),
        outline.stream().mapToDouble(point -> point[0]).toArray(),
        outline.stream().mapToDouble(point -> point[1]).toArray());
  }

  /**
   * From beside the centre to beyond the plot. Only an arm that runs toward the bright end curls.
   */
  private static List<double[]> arm(double from, double level, boolean curls, boolean upright) {
    int corners = curls ? CURL_CORNERS : 1;
    List<double[]> points = new ArrayList<>();
    for (int i = 1; i <= corners; i++) {
      double length = curls ? (1.01 - from) * i / corners : -1 - from;
      double across = level + (curls ? CURL * PLOT * length * length : 0);
      points.add(
          upright ? new double[] {across, from + length} : new double[] {from + length, across});
    }
    return points;
  }

  private void checkPlot() {
    if (axes.size() != 2) {
      throw gate.fault("needs two dimensions");
    }
  }

  private void checkScales() {
    checkPlot();
    for (FlowJoAxes.Ruled axis : axes) {
      if (axis.kind().isEmpty()) {
        throw new IllegalArgumentException(
            "its shape depends on FlowJo's scale for "
                + axis.dimension().signal().title()
                + ", which is not known here");
      }
    }
  }
}
