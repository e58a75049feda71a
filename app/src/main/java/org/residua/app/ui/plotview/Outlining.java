package org.residua.app.ui.plotview;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Point2D;
import javafx.scene.shape.Polygon;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Histogram;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;

/** Turns what is sketched on one view into a selection or a zoom, and shows its outline. */
final class Outlining {
  final Polygon shape = Controls.styled(new Polygon(), "outline");
  private final PlotView view;
  private final Latest selector;
  private final Sketch sketch;
  private final InvalidationListener retrace = _ -> trace();
  private BitSet before = new BitSet();

  Outlining(PlotView view, Latest selector) {
    this.view = view;
    this.selector = selector;
    sketch = new Sketch(view, this::tool, this::accepts, this::begin, this::sketched);
    shape.setMouseTransparent(true);
  }

  void follow(Selection selection) {
    selection.drawn().addListener(new WeakInvalidationListener(retrace));
    selection.drawing().addListener(new WeakInvalidationListener(retrace));
  }

  /** Shows the selection's outline if it was drawn here, and drops one that was given up. */
  void trace() {
    Selection.Drawn drawn = view.selection().drawn().get().orElse(null);
    if (view.selection().drawing().get().equals(Optional.of(view))) {
      return;
    }
    sketch.cancel();
    selector.discard();
    shape.getPoints().clear();
    Frame at = view.frame().orElse(null);
    if (at != null && drawn != null && drawn.view().equals(view)) {
      Outline outline = drawn.outline();
      for (int i = 0; i < outline.x().length; i++) {
        shape.getPoints().addAll(at.across(outline.x()[i]), at.down(outline.y()[i]));
      }
    }
  }

  private Tool tool() {
    return ranging() ? Tool.RECTANGLE : view.selection().tool().get();
  }

  /** On a histogram, every tool that draws gives a range. */
  private boolean ranging() {
    Tool held = view.selection().tool().get();
    return view.editor().isPresent()
        && view.plot().orElse(null) instanceof Histogram
        && held != Tool.GATE
        && held != Tool.ZOOM;
  }

  private boolean accepts(Point2D start) {
    return tool() != Tool.GATE
        && (ranging() || view.drawnDots().isPresent())
        && (tool() != Tool.QUADRANT || view.editor().isPresent())
        && !PlotMenu.onAnAxisName(view, start.getX(), start.getY());
  }

  private void begin() {
    Selection selection = view.selection();
    before = selection.rows().get();
    if (tool() != Tool.ZOOM) {
      selector.discard();
      selection.drawing().set(Optional.of(view));
      selection.drawn().set(Optional.empty());
    }
  }

  private void sketched(List<Point2D> corners, boolean finished) {
    Frame at = view.frame().orElse(null);
    Scatter dots = view.drawnDots().orElse(null);
    if (at == null) {
      return;
    }
    shape.getPoints().setAll(corners.stream().flatMap(c -> Stream.of(c.getX(), c.getY())).toList());
    Outline outline =
        new Outline(
            corners.stream().mapToDouble(corner -> at.xAt(corner.getX())).toArray(),
            corners.stream().mapToDouble(corner -> at.yAt(corner.getY())).toArray());
    if (dots == null || tool() == Tool.QUADRANT) {
      if (finished) {
        view.selection().clear();
        view.editor()
            .filter(_ -> !corners.isEmpty())
            .ifPresent(editor -> editor.keep(tool(), outline));
      }
    } else if (tool() == Tool.ZOOM) {
      if (finished) {
        trace();
        view.zoomTo(outline);
      }
    } else if (corners.size() >= 3) {
      select(
          new Selection.Drawn(view, dots, tool(), outline, sketch.narrowing() && !before.isEmpty()),
          finished);
    } else if (finished) {
      view.selection().clear();
    }
  }

  private void select(Selection.Drawn drawn, boolean finished) {
    Selection selection = view.selection();
    Scatter dots = drawn.on();
    BitSet among = before;
    selector.submit(
        _ -> drawn.narrowing() ? dots.select(drawn.outline(), among) : dots.select(drawn.outline()),
        rows -> {
          selection.rows().set(rows);
          if (finished) {
            selection.drawn().set(Optional.of(drawn));
            selection.drawing().set(Optional.empty());
          }
        });
  }
}
