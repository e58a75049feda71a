package org.residua.app.ui.plotview;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.plot.Axis;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Ink;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.Rig;
import org.residua.app.ui.shell.Screen;

class PlotViewTest {
  private static final Axis UNIT = Axis.linear("x", 0, 1);
  private static final float[] X = {0.2f, 0.8f, 0.8f};
  private static final float[] Y = {0.2f, 0.8f, 0.2f};

  private final Selection selection = new Selection();
  private Rig rig;
  private PlotView first;
  private PlotView second;

  private record Page(PlotGrid view) implements Screen {}

  private static Scatter plot(float[] x, float[] y) {
    return new Scatter("", UNIT, UNIT, List.of(new Dots("", x, y, Ink.OTHER, Dots.Style.RARE)));
  }

  @BeforeEach
  void open(@TempDir Path folder) throws TimeoutException {
    rig = new Rig(folder);
    PlotGrid grid = rig.show(Page.class, shell -> new Page(new PlotGrid(shell, selection))).view();
    rig.act(() -> grid.show(List.of(plot(X, Y), plot(Y, X))));
    first = grid.views().getFirst();
    second = grid.views().getLast();
  }

  @AfterEach
  void close() {
    rig.close();
  }

  private static Point2D at(PlotView view, double x, double y) {
    Frame frame = view.frame().orElseThrow();
    return new Point2D(frame.across(x), frame.down(y));
  }

  private static int colour(PlotView view, double x, double y) {
    Point2D at = at(view, x, y);
    return Rig.ask(
        () -> view.snapshot(null, null).getPixelReader().getArgb((int) at.getX(), (int) at.getY()));
  }

  private void withShift(EventType<MouseEvent> type, Point2D local) {
    Point2D at = second.localToScene(local);
    rig.act(
        () ->
            second.fireEvent(
                new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    true,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    null)));
  }

  @Test
  void aLassoInOnePlotLightsUpTheOther() {
    rig.drag(first, at(first, 0.7, 0.1), at(first, 0.9, 0.1), at(first, 0.8, 0.4));
    assertThat(selection.rows().get().stream()).containsExactly(2);
    assertThat(colour(second, 0.2, 0.8)).isEqualTo(Ink.SELECTED.colour(Palette.LIGHT));
    assertThat(colour(second, 0.8, 0.8)).isEqualTo(Ink.OTHER.colour(Palette.LIGHT));
    rig.drag(second, at(second, 0.5, 0.5));
    assertThat(selection.rows().get().stream()).isEmpty();
  }

  @Test
  void shiftNarrowsASelectionOnAnotherPlot() {
    rig.act(() -> selection.tool().set(Tool.RECTANGLE));
    rig.drag(first, at(first, 0.6, 0.05), at(first, 0.95, 0.95));
    // The headless robot's mouse events never carry a modifier key.
    withShift(MouseEvent.MOUSE_PRESSED, at(second, 0.05, 0.05));
    withShift(MouseEvent.MOUSE_DRAGGED, at(second, 0.4, 0.95));
    withShift(MouseEvent.MOUSE_RELEASED, at(second, 0.4, 0.95));
    assertThat(selection.rows().get().stream()).containsExactly(2);
  }

  @Test
  void aPolygonClosesOnItsFirstCorner() {
    rig.act(() -> selection.tool().set(Tool.POLYGON));
    for (double[] corner :
        new double[][] {{0.6, 0.1}, {0.95, 0.1}, {0.95, 0.95}, {0.6, 0.95}, {0.6, 0.1}}) {
      rig.drag(first, at(first, corner[0], corner[1]));
    }
    assertThat(selection.rows().get().stream()).containsExactly(1, 2);
    assertThat(selection.drawn().get()).isPresent();
  }

  @Test
  void aRectangleSelectsTheRightEventsAfterAZoom() {
    rig.act(() -> selection.tool().set(Tool.ZOOM));
    rig.drag(first, at(first, 0.5, 0.5), at(first, 0.95, 0.95));
    assertThat(first.frame().orElseThrow().x().min()).isBetween(0.49, 0.51);
    rig.act(() -> selection.tool().set(Tool.RECTANGLE));
    rig.drag(first, at(first, 0.9, 0.9), at(first, 0.48, 0.48));
    assertThat(selection.rows().get().stream()).containsExactly(1);
    rig.click("Reset zoom");
    assertThat(first.frame().orElseThrow().x()).isEqualTo(UNIT);
  }
}
