package org.residua.app.plot;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.layout.Sliding;
import org.residua.engine.scale.DisplayScale;

/**
 * A gate as one plot shows it. Its places are the plot's, whatever scale it was drawn on.
 *
 * @param label its name and share
 * @param scales the plot's: one for a histogram, or two
 * @param swapped whether the gate's first axis is the plot's second
 */
public record GateFigure(Gate gate, String label, List<DisplayScale> scales, boolean swapped) {
  /** The grip that stands for the whole gate. */
  public static final int BODY = -1;

  /** An edge is drawn in steps, so that it bends with the scale and a zoom cuts it at the frame. */
  private static final int STEPS = 400;

  /** A lasso with more corners than this is moved as a whole. */
  private static final int MOST_GRIPS = 60;

  /** How high a range's bar lies on a histogram. */
  private static final double BAR = 0.8;

  private static final double FAR = 2;

  /** A place on the plot. */
  public record Spot(double x, double y) {}

  /** Its edge, as a closed line. */
  public Outline outline() {
    List<Spot> corners = corners(region());
    int steps = Math.ceilDiv(STEPS, corners.size());
    double[] x = new double[corners.size() * steps];
    double[] y = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      Spot from = corners.get(i / steps);
      Spot to = corners.get((i / steps + 1) % corners.size());
      double share = (double) (i % steps) / steps;
      Spot shown =
          shown(new Spot(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share));
      x[i] = shown.x;
      y[i] = shown.y;
    }
    return new Outline(x, y);
  }

  /** The points by which its shape is changed. */
  public List<Spot> grips() {
    List<Spot> own =
        switch (region()) {
          case Quadrant cross -> List.of(new Spot(cross.atX(), cross.atY()));
          case Ellipsoid oval -> around(oval.ellipse(), 4);
          case Region other -> corners(other);
        };
    return own.size() > MOST_GRIPS ? List.of() : own.stream().map(this::shown).toList();
  }

  /** After a grip, or the {@link #BODY}, was dragged between two places of the plot. */
  public GateFigure dragged(int grip, Spot from, Spot to) {
    Spot start = own(from);
    Spot end = own(new Spot(onPlot(to.x), onPlot(to.y)));
    Region region = region();
    Dimension first = region.dimensions().getFirst();
    Region moved =
        grip == BODY
            ? Sliding.of(region, axis -> axis.equals(first) ? end.x - start.x : end.y - start.y)
            : reshaped(region, grip, end);
    return new GateFigure(
        gate.shaped(gate.shape() instanceof Outside ? new Outside(moved) : moved),
        label,
        scales,
        swapped);
  }

  /** Draws the outlines, and each label where it covers no other. */
  static void drawAll(List<GateFigure> figures, Surface surface, Frame frame, Palette palette) {
    List<Path2D> edges =
        figures.stream().map(figure -> figure.draw(surface, frame, palette)).toList();
    GateLabels labels = new GateLabels(surface, frame.area(), palette, edges);
    for (int i = 0; i < edges.size(); i++) {
      GateFigure figure = figures.get(i);
      if (figure.region() instanceof Quadrant part) {
        labels.inCorner(
            figure.label,
            figure.swapped ? part.upper() : part.right(),
            figure.swapped ? part.right() : part.upper());
      } else {
        labels.beside(figure.label, edges.get(i));
      }
    }
  }

  /** Gives the edge as it was drawn. */
  private Path2D draw(Surface surface, Frame frame, Palette palette) {
    Outline edge = outline();
    int count = edge.x().length;
    double[] across = new double[count + 1];
    double[] down = new double[count + 1];
    Arrays.setAll(across, i -> frame.acrossWithin(edge.x()[i % count]));
    Arrays.setAll(down, i -> frame.downWithin(edge.y()[i % count]));
    Surface.Pen pen = new Surface.Pen(Palette.blend(palette.paper(), palette.ink(), 190), 1);
    surface.stroke(across, down, pen);
    Path2D path = Picture.path(across, down);
    if (scales.size() == 1) {
      for (double end : new double[] {path.getBounds2D().getMinX(), path.getBounds2D().getMaxX()}) {
        surface.line(end, down[0] - 5, end, frame.area().bottom(), pen);
      }
    }
    return path;
  }

  private Region region() {
    Region region = (Region) gate.shape();
    while (region instanceof Outside(Region inner)) {
      region = inner;
    }
    return region;
  }

  private List<Spot> corners(Region region) {
    return switch (region) {
      case Polygon polygon ->
          IntStream.range(0, polygon.xs().size())
              .mapToObj(i -> new Spot(polygon.xs().get(i), polygon.ys().get(i)))
              .toList();
      case Ellipsoid oval -> around(oval.ellipse(), 72);
      case Quadrant part -> corners(part.rectangle());
      case Outside(Region inner) -> corners(inner);
      case Rectangle(List<Rectangle.Side> sides) -> {
        // An open end lies at the plot's edge.
        Spot low = own(new Spot(onPlot(-1), onPlot(-1)));
        Spot high = own(new Spot(onPlot(2), onPlot(2)));
        double[] x = ends(sides.getFirst(), low.x, high.x);
        double[] y = ends(sides.getLast(), low.y, high.y);
        yield sides.size() == 1
            ? List.of(new Spot(x[0], BAR), new Spot(x[1], BAR))
            : List.of(
                new Spot(x[0], y[0]),
                new Spot(x[1], y[0]),
                new Spot(x[1], y[1]),
                new Spot(x[0], y[1]));
      }
    };
  }

  private static double[] ends(Rectangle.Side side, double low, double high) {
    return new double[] {
      Double.isFinite(side.min()) ? side.min() : Math.min(low, side.max()),
      Double.isFinite(side.max()) ? side.max() : Math.max(high, side.min())
    };
  }

  private static List<Spot> around(Ellipsoid.Ellipse oval, int points) {
    double cos = Math.cos(oval.angle());
    double sin = Math.sin(oval.angle());
    return IntStream.range(0, points)
        .mapToObj(
            i -> {
              double along = oval.along() * Math.cos(2 * Math.PI * i / points);
              double across = oval.across() * Math.sin(2 * Math.PI * i / points);
              return new Spot(
                  oval.x() + along * cos - across * sin, oval.y() + along * sin + across * cos);
            })
        .toList();
  }

  private static Region reshaped(Region region, int grip, Spot to) {
    return switch (region) {
      case Polygon polygon -> {
        List<Double> xs = new ArrayList<>(polygon.xs());
        List<Double> ys = new ArrayList<>(polygon.ys());
        xs.set(grip, to.x);
        ys.set(grip, to.y);
        yield new Polygon(polygon.x(), polygon.y(), xs, ys);
      }
      case Quadrant part ->
          new Quadrant(part.cross(), part.x(), part.y(), to.x, to.y, part.right(), part.upper());
      case Rectangle(List<Rectangle.Side> sides) -> {
        Rectangle.Side x = stretched(sides.getFirst(), grip == 1 || grip == 2, to.x);
        yield sides.size() == 1
            ? Rectangle.of(x)
            : Rectangle.of(x, stretched(sides.getLast(), grip >= 2, to.y));
      }
      case Ellipsoid oval -> turned(oval, grip, to);
      case Outside outside -> outside;
    };
  }

  private static Rectangle.Side stretched(Rectangle.Side side, boolean upperEnd, double to) {
    return Rectangle.Side.drawn(side.dimension(), upperEnd ? side.min() : side.max(), to);
  }

  /** The end of a diameter sets its length and turns the ellipse with it. */
  private static Ellipsoid turned(Ellipsoid oval, int grip, Spot to) {
    Ellipsoid.Ellipse was = oval.ellipse();
    double reach = Math.max(was.across() / 50, Math.hypot(to.x - was.x(), to.y - was.y()));
    double angle = Math.atan2(to.y - was.y(), to.x - was.x());
    return Ellipsoid.of(
        oval.dimensions().getFirst(),
        oval.dimensions().getLast(),
        new Ellipsoid.Ellipse(
            was.x(), was.y(), reach, grip % 2 == 0 ? was.across() : was.along(), angle));
  }

  private Spot shown(Spot own) {
    double first = onPlot(carried(own.x, scaleOf(0), scales.get(swapped ? 1 : 0)));
    double second =
        scales.size() == 1
            ? own.y
            : onPlot(carried(own.y, scaleOf(1), scales.get(swapped ? 0 : 1)));
    return swapped ? new Spot(second, first) : new Spot(first, second);
  }

  private Spot own(Spot shown) {
    double first = carried(swapped ? shown.y : shown.x, scales.get(swapped ? 1 : 0), scaleOf(0));
    double second =
        scales.size() == 1
            ? shown.y
            : carried(swapped ? shown.x : shown.y, scales.get(swapped ? 0 : 1), scaleOf(1));
    // A logarithmic gate has no place for zero.
    return new Spot(Double.isFinite(first) ? first : -FAR, Double.isFinite(second) ? second : -FAR);
  }

  private DisplayScale scaleOf(int axis) {
    return region().dimensions().get(axis).scale();
  }

  private static double carried(double place, DisplayScale from, DisplayScale to) {
    return from.equals(to) ? place : to.position(from.value(place));
  }

  /** Whatever lies past the end of an axis is just past it, where it holds the piled events. */
  public static double onPlot(double place) {
    if (place > 1) {
      return 1 + Hull.OVERHANG;
    }
    return place >= 0 ? place : -Hull.OVERHANG;
  }
}
