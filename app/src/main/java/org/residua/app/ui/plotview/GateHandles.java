package org.residua.app.ui.plotview;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.residua.app.plot.Frame;
import org.residua.app.plot.GateFigure;
import org.residua.app.plot.Outline;
import org.residua.app.ui.widget.Controls;

/** A gate whose grips, or whole body, can be dragged. */
final class GateHandles extends Group {
  private final Polygon body = Controls.styled(new Polygon(), "gate");
  private final List<Circle> corners = new ArrayList<>();
  private final Frame frame;
  private final GateFigure start;
  private final GateEditor editor;
  private GateFigure now;
  private Point2D grabbed = Point2D.ZERO;
  private boolean held;
  private boolean dragging;

  GateHandles(Frame frame, GateFigure gate, GateEditor editor) {
    this.frame = frame;
    this.editor = editor;
    start = gate;
    now = gate;
    getChildren().add(body);
    drags(body, GateFigure.BODY);
    int grips = gate.grips().size();
    for (int i = 0; i < grips; i++) {
      Circle corner = Controls.styled(new Circle(grips > 12 ? 2.5 : 4), "corner");
      drags(corner, i);
      corners.add(corner);
    }
    getChildren().addAll(corners);
    setAccessibleText("Gate " + gate.gate().name());
    setManaged(false);
    place();
  }

  /** Whether the mouse is down on it, so that it must stay while its plot is drawn anew. */
  boolean held() {
    return held;
  }

  double area() {
    return body.getLayoutBounds().getWidth() * body.getLayoutBounds().getHeight();
  }

  private void drags(Node handle, int grip) {
    handle.setCursor(grip == GateFigure.BODY ? Cursor.MOVE : Cursor.HAND);
    handle.setOnMousePressed(
        mouse -> {
          grabbed = pixelOf(mouse);
          held = mouse.getButton() == MouseButton.PRIMARY;
          dragging = false;
        });
    handle.setOnMouseDragged(
        mouse -> {
          Point2D at = pixelOf(mouse);
          // A click that wobbles changes no count.
          dragging |= held && at.distance(grabbed) > 3;
          if (dragging) {
            now = start.dragged(grip, placeOf(grabbed), placeOf(at));
            place();
            editor.dragged(now.gate(), false);
          }
        });
    handle.setOnMouseReleased(
        mouse -> {
          held = false;
          if (dragging) {
            dragging = false;
            // Until the plot comes back with the new gate, a second drag would start from the old
            // one.
            setMouseTransparent(true);
            editor.dragged(now.gate(), true);
          } else if (mouse.getClickCount() == 2) {
            editor.opened(start.gate());
          }
        });
  }

  private Point2D pixelOf(MouseEvent mouse) {
    return sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
  }

  private GateFigure.Spot placeOf(Point2D at) {
    return new GateFigure.Spot(frame.xAt(at.getX()), frame.yAt(at.getY()));
  }

  private void place() {
    List<GateFigure.Spot> grips = now.grips();
    for (int i = 0; i < corners.size(); i++) {
      corners.get(i).setCenterX(frame.across(grips.get(i).x()));
      corners.get(i).setCenterY(frame.down(grips.get(i).y()));
    }
    Outline edge =
        now.scales().size() == 1
            ? Outline.rectangle(grips.getFirst().x(), 0, grips.getLast().x(), grips.getLast().y())
            : now.outline();
    body.getPoints()
        .setAll(
            IntStream.range(0, edge.x().length)
                .boxed()
                .flatMap(i -> Stream.of(frame.across(edge.x()[i]), frame.down(edge.y()[i])))
                .toList());
  }
}
