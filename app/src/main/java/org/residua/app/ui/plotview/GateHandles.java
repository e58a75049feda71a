package org.residua.app.ui.plotview;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Hull;
import org.residua.app.plot.Outline;
import org.residua.app.ui.widget.Controls;

/** A gate whose corners, or whole body, can be dragged. Its axes run from 0 to 1. */
final class GateHandles extends Group {
  private final Polygon body = Controls.styled(new Polygon(), "gate");
  private final List<Circle> corners = new ArrayList<>();
  private final Frame frame;
  private final Outline start;
  private final Consumer<Outline> moved;
  private Outline now;
  private Point2D grabbed = Point2D.ZERO;
  private boolean dragging;

  GateHandles(Frame frame, Outline gate, Consumer<Outline> moved) {
    this.frame = frame;
    this.moved = moved;
    start = gate;
    now = gate;
    getChildren().add(body);
    drags(body, _ -> true, true);
    for (int i = 0; i < gate.x().length; i++) {
      int own = i;
      Circle corner = Controls.styled(new Circle(4.5), "corner");
      drags(corner, each -> each == own, false);
      corners.add(corner);
    }
    getChildren().addAll(corners);
    setManaged(false);
    place();
  }

  private void drags(Node handle, IntPredicate moves, boolean whole) {
    handle.setCursor(whole ? Cursor.MOVE : Cursor.HAND);
    handle.setOnMousePressed(
        mouse -> {
          grabbed = pixelOf(mouse);
          dragging = false;
        });
    handle.setOnMouseDragged(
        mouse -> {
          Point2D at = pixelOf(mouse);
          // A click that wobbles changes no count.
          dragging |= mouse.getButton() == MouseButton.PRIMARY && at.distance(grabbed) > 3;
          if (dragging) {
            Point2D by = placeOf(at).subtract(placeOf(grabbed));
            now =
                new Outline(
                    shifted(start.x(), by.getX(), moves, whole),
                    shifted(start.y(), by.getY(), moves, whole));
            place();
          }
        });
    handle.setOnMouseReleased(
        _ -> {
          if (!now.equals(start)) {
            // Until the plot comes back with the new gate, a second drag would start from the old
            // one.
            setMouseTransparent(true);
            moved.accept(now);
          }
        });
  }

  /** When the whole gate moves, a side on the end of an axis stays, with the events piled there. */
  private static double[] shifted(double[] places, double by, IntPredicate moves, boolean whole) {
    return IntStream.range(0, places.length)
        .mapToDouble(
            i -> {
              boolean pinned = whole && (places[i] < 0 || places[i] > 1);
              double to = places[i] + (moves.test(i) && !pinned ? by : 0);
              return to < 0 ? -Hull.OVERHANG : to > 1 ? 1 + Hull.OVERHANG : to;
            })
        .toArray();
  }

  private Point2D pixelOf(MouseEvent mouse) {
    return sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
  }

  private Point2D placeOf(Point2D at) {
    return new Point2D(frame.xAt(at.getX()), frame.yAt(at.getY()));
  }

  private void place() {
    body.getPoints().clear();
    for (int i = 0; i < corners.size(); i++) {
      Circle corner = corners.get(i);
      corner.setCenterX(frame.across(now.x()[i]));
      corner.setCenterY(frame.down(now.y()[i]));
      body.getPoints().addAll(corner.getCenterX(), corner.getCenterY());
    }
  }
}
