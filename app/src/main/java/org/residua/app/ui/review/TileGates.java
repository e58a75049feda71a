package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.GateFigure;
import org.residua.app.plot.LayoutPlots;
import org.residua.app.plot.Outline;
import org.residua.app.plot.PreGates;
import org.residua.app.ui.plotview.GateEditor;
import org.residua.app.ui.plotview.Tool;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.layout.Tile;
import org.residua.engine.tree.Gating;

/** Makes and moves the gates of one plot, under the population that it shows. */
record TileGates(CaseModel model, String parent, List<Dimension> axes) implements GateEditor {
  /** A lasso keeps so many corners, so that each can still be dragged. */
  private static final int MOST_CORNERS = 40;

  /** Half a pixel or so: a shape without breadth is none. */
  private static final double THIN = 1e-4;

  /** None for a case that cannot be changed. */
  static @Nullable GateEditor of(CaseModel model, LayoutPlots shown, Tile tile) {
    return model.open.editable()
        ? new TileGates(model, shown.population(tile).id(), shown.dimensions(tile))
        : null;
  }

  @Override
  public void dragged(Gate to, boolean dropped) {
    model.drag(to, dropped);
  }

  @Override
  public void opened(Gate gate) {
    if (!PreGates.owns(gate)) {
      GateSheet.edit(model, gate.id());
    }
  }

  @Override
  public void keep(Tool tool, Outline outline) {
    Gating gating = model.open.analysis().gating();
    if (tool == Tool.QUADRANT) {
      for (Quadrant part :
          Quadrant.four(
              gating.freeId(),
              axes.getFirst(),
              axes.getLast(),
              Math.clamp(outline.x()[0], 0, 1),
              Math.clamp(outline.y()[0], 0, 1))) {
        gating = gating.with(new Gate(gating.freeId(), part.title(), parent, part));
      }
      model.setGates(
          gating,
          "drew quadrants on "
              + axes.getFirst().signal().title()
              + " and "
              + axes.getLast().signal().title());
    } else {
      GateSheet.create(model, parent, shape(tool, outline));
    }
  }

  private Region shape(Tool tool, Outline outline) {
    var x = Arrays.stream(outline.x()).summaryStatistics();
    var y = Arrays.stream(outline.y()).summaryStatistics();
    Rectangle.Side across = Rectangle.Side.drawn(axes.getFirst(), x.getMin(), x.getMax());
    if (axes.size() == 1) {
      return Rectangle.of(across);
    }
    return switch (tool) {
      case RECTANGLE ->
          Rectangle.of(across, Rectangle.Side.drawn(axes.getLast(), y.getMin(), y.getMax()));
      case ELLIPSE ->
          Ellipsoid.of(
              axes.getFirst(),
              axes.getLast(),
              new Ellipsoid.Ellipse(
                  (x.getMin() + x.getMax()) / 2,
                  (y.getMin() + y.getMax()) / 2,
                  Math.max(THIN, (x.getMax() - x.getMin()) / 2),
                  Math.max(THIN, (y.getMax() - y.getMin()) / 2),
                  0));
      default -> polygon(outline);
    };
  }

  /** Drops the corners that cut off least, one by one. */
  private Polygon polygon(Outline outline) {
    List<Point2D> corners = new ArrayList<>();
    for (int i = 0; i < outline.x().length; i++) {
      corners.add(
          new Point2D(GateFigure.onPlot(outline.x()[i]), GateFigure.onPlot(outline.y()[i])));
    }
    while (corners.size() > MOST_CORNERS) {
      int least =
          IntStream.range(0, corners.size())
              .boxed()
              .min(Comparator.comparingDouble(i -> cutOff(corners, i)))
              .orElseThrow();
      corners.remove(least);
    }
    return new Polygon(
        axes.getFirst(),
        axes.getLast(),
        corners.stream().map(Point2D::getX).toList(),
        corners.stream().map(Point2D::getY).toList());
  }

  private static double cutOff(List<Point2D> corners, int place) {
    Point2D own = corners.get(place);
    Point2D before = corners.get(Math.floorMod(place - 1, corners.size()));
    return before
        .subtract(own)
        .crossProduct(corners.get((place + 1) % corners.size()).subtract(own))
        .magnitude();
  }
}
