package org.residua.app.ui.plotview;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.Plot;
import org.residua.app.ui.shell.Shell;

/** Shares its room among plots, in the number of columns that makes them largest. */
public final class PlotGrid extends Pane {
  private static final double GAP = 4;

  /** Plots get no smaller than this. A grid that then needs more height asks for it. */
  private static final double LEAST = 150;

  private final Shell shell;
  private final List<PlotView> views = new ArrayList<>();
  private final @Nullable Selection selection;
  private List<Integer> sizes = List.of();
  private @Nullable BiConsumer<Integer, Integer> reordered;

  /** Where each plot lies, in cells of the grid. */
  private record Packing(int columns, int rows, List<Point2D> corners) {}

  /** A grid whose dot plots share the selection, or only zoom when there is none. */
  public PlotGrid(Shell shell, @Nullable Selection selection) {
    this.shell = shell;
    this.selection = selection;
    getStyleClass().add("plot-grid");
    setMinSize(0, 0);
    setPrefSize(600, 400);
  }

  /** Shows the plots in order, in the views that are already there, so that nothing flickers. */
  public void show(List<? extends Plot> plots) {
    while (views.size() > plots.size()) {
      views.removeLast().clear();
    }
    while (views.size() < plots.size()) {
      PlotView view = new PlotView(shell);
      followDrags(view);
      views.add(selection == null ? view : view.link(selection));
    }
    if (!getChildren().equals(views)) {
      getChildren().setAll(views);
    }
    for (int i = 0; i < plots.size(); i++) {
      views.get(i).show(plots.get(i));
    }
  }

  public List<PlotView> views() {
    return List.copyOf(views);
  }

  /**
   * Lets the plots differ in size, and be reordered by dragging an axis's name onto another plot.
   * The grid then belongs in something that scrolls.
   */
  public void arrange(List<Integer> cells, BiConsumer<Integer, Integer> moved) {
    reordered = moved;
    if (!sizes.equals(cells)) {
      sizes = List.copyOf(cells);
      requestLayout();
    }
  }

  private void followDrags(PlotView view) {
    boolean[] carried = {false};
    view.addEventHandler(
        MouseEvent.MOUSE_PRESSED,
        mouse ->
            carried[0] =
                reordered != null
                    && mouse.getTarget() instanceof ImageView
                    && PlotMenu.onAnAxisName(view, mouse.getX(), mouse.getY()));
    view.addEventHandler(MouseEvent.MOUSE_DRAGGED, _ -> view.setOpacity(carried[0] ? 0.5 : 1));
    view.addEventHandler(
        MouseEvent.MOUSE_RELEASED,
        mouse -> {
          view.setOpacity(1);
          Point2D at = sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
          for (int place = 0; place < views.size(); place++) {
            PlotView under = views.get(place);
            if (carried[0]
                && reordered != null
                && !under.equals(view)
                && under.getBoundsInParent().contains(at)) {
              reordered.accept(views.indexOf(view), place);
            }
          }
        });
  }

  @Override
  protected void layoutChildren() {
    Insets edge = getInsets();
    double width = getWidth() - edge.getLeft() - edge.getRight() + GAP;
    double margins = edge.getTop() + edge.getBottom() - GAP;
    double height = getHeight() - margins;
    int most =
        reordered == null ? Math.max(1, views.size()) : Math.max(1, (int) (width / LEAST / 1.15));
    // Axis labels take more of a plot's width than of its height.
    Packing best =
        IntStream.rangeClosed(1, most)
            .mapToObj(this::packed)
            .max(
                Comparator.comparingDouble(
                    each -> Math.min(width / each.columns / 1.15, height / each.rows)))
            .orElseThrow();
    if (reordered != null) {
      setMinHeight(packed(most).rows * LEAST + margins);
    }
    double across = Math.floor(width / best.columns);
    double down = Math.floor(Math.min(across * 1.1, height / best.rows));
    for (int i = 0; i < views.size(); i++) {
      Point2D corner = best.corners.get(i);
      int size = sizeOf(i, best.columns);
      views
          .get(i)
          .resizeRelocate(
              edge.getLeft() + corner.getX() * across,
              edge.getTop() + corner.getY() * down,
              size * across - GAP,
              size * down - GAP);
    }
  }

  /** Puts each plot in the first free place that holds it. */
  private Packing packed(int columns) {
    BitSet taken = new BitSet();
    List<Point2D> corners = new ArrayList<>();
    for (int i = 0; i < views.size(); i++) {
      int size = sizeOf(i, columns);
      int first =
          IntStream.iterate(0, cell -> cell + 1)
              .filter(
                  cell ->
                      cell % columns + size <= columns
                          && cells(cell, size, columns).noneMatch(taken::get))
              .findFirst()
              .orElseThrow();
      cells(first, size, columns).forEach(taken::set);
      corners.add(new Point2D(first % columns, Math.floorDiv(first, columns)));
    }
    return new Packing(columns, Math.max(1, Math.ceilDiv(taken.length(), columns)), corners);
  }

  private static IntStream cells(int first, int size, int columns) {
    return IntStream.range(0, size * size).map(i -> first + i / size * columns + i % size);
  }

  private int sizeOf(int place, int columns) {
    return place < sizes.size() ? Math.min(sizes.get(place), columns) : 1;
  }
}
