package org.residua.app.ui.plotview;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Follows the mouse as it draws a shape, in the pixels of one view. */
final class Sketch {
  private static final double CLOSE = 7;
  private static final int ROUND = 96;

  /** Hears of the corners so far. None at the end means a plain click, or a cancelled outline. */
  @FunctionalInterface
  interface Listener {
    void outlined(List<Point2D> corners, boolean finished);
  }

  private final Supplier<Tool> tool;
  private final Runnable begun;
  private final Listener listener;
  private boolean narrowing;
  private Point2D pressed = Point2D.ZERO;
  private final List<Point2D> corners = new ArrayList<>();

  Sketch(
      Node view,
      Supplier<Tool> tool,
      Predicate<Point2D> mayStart,
      Runnable begun,
      Listener listener) {
    this.tool = tool;
    this.begun = begun;
    this.listener = listener;
    view.addEventHandler(
        MouseEvent.ANY,
        mouse -> {
          Point2D at = new Point2D(mouse.getX(), mouse.getY());
          if (!corners.isEmpty()
              || (mouse.getEventType().equals(MouseEvent.MOUSE_PRESSED) && mayStart.test(at))) {
            handle(mouse, at);
          }
        });
  }

  void cancel() {
    corners.clear();
  }

  /** Whether the outline was begun with Shift held, to choose among what is already selected. */
  boolean narrowing() {
    return narrowing;
  }

  private void handle(MouseEvent mouse, Point2D at) {
    boolean primary = mouse.getButton() == MouseButton.PRIMARY;
    EventType<?> type = mouse.getEventType();
    if (primary && type.equals(MouseEvent.MOUSE_PRESSED) && corners.isEmpty()) {
      narrowing = mouse.isShiftDown();
      begun.run();
    }
    if (tool.get() == Tool.QUADRANT) {
      if (primary && type.equals(MouseEvent.MOUSE_PRESSED)) {
        corners.add(at);
      } else if (primary && type.equals(MouseEvent.MOUSE_RELEASED)) {
        corners.clear();
        listener.outlined(List.of(at), true);
      }
    } else if (tool.get() == Tool.POLYGON) {
      if (primary && type.equals(MouseEvent.MOUSE_PRESSED)) {
        addCorner(at);
      } else if (type.equals(MouseEvent.MOUSE_MOVED) && !corners.isEmpty()) {
        listener.outlined(Stream.concat(corners.stream(), Stream.of(at)).toList(), false);
      }
    } else if (primary && type.equals(MouseEvent.MOUSE_PRESSED)) {
      pressed = at;
      corners.clear();
      corners.add(at);
    } else if (primary && !corners.isEmpty() && type.equals(MouseEvent.MOUSE_DRAGGED)) {
      drag(at);
    } else if (primary && !corners.isEmpty() && type.equals(MouseEvent.MOUSE_RELEASED)) {
      finish();
    }
  }

  /** A click on the first corner closes a polygon, and so does a second click on the last. */
  private void addCorner(Point2D at) {
    if (corners.size() >= 3
        && (at.distance(corners.getFirst()) < CLOSE || at.distance(corners.getLast()) < 2)) {
      finish();
    } else {
      corners.add(at);
      listener.outlined(List.copyOf(corners), false);
    }
  }

  private void drag(Point2D at) {
    if (tool.get() == Tool.LASSO) {
      corners.add(at);
    } else if (tool.get() == Tool.ELLIPSE) {
      Point2D centre = pressed.midpoint(at);
      Point2D half = at.subtract(centre);
      corners.clear();
      for (int i = 0; i < ROUND; i++) {
        double angle = 2 * Math.PI * i / ROUND;
        corners.add(centre.add(half.getX() * Math.cos(angle), half.getY() * Math.sin(angle)));
      }
    } else {
      Point2D start = pressed;
      corners.clear();
      corners.addAll(
          List.of(
              start,
              new Point2D(at.getX(), start.getY()),
              at,
              new Point2D(start.getX(), at.getY())));
    }
    listener.outlined(List.copyOf(corners), false);
  }

  private void finish() {
    Point2D first = corners.getFirst();
    boolean real = corners.size() >= 3 && corners.stream().anyMatch(c -> c.distance(first) > 4);
    List<Point2D> outline = real ? List.copyOf(corners) : List.of();
    corners.clear();
    listener.outlined(outline, true);
  }
}
