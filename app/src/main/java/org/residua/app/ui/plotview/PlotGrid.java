package org.residua.app.ui.plotview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.residua.app.plot.Plot;
import org.residua.app.ui.shell.Shell;

/** Shares its room among plots, in the number of columns that makes them largest. */
public final class PlotGrid extends Pane {
  private static final double GAP = 4;

  private final Shell shell;
  private final List<PlotView> views = new ArrayList<>();
  private final @Nullable Selection selection;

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

  @Override
  protected void layoutChildren() {
    int count = views.size();
    Insets edge = getInsets();
    double width = getWidth() - edge.getLeft() - edge.getRight() + GAP;
    double height = getHeight() - edge.getTop() - edge.getBottom() + GAP;
    // Axis labels take more of a plot's width than of its height.
    int columns =
        IntStream.rangeClosed(1, count)
            .boxed()
            .max(
                Comparator.comparingDouble(
                    n -> Math.min(width / n / 1.15, height / Math.ceilDiv(count, n))))
            .orElse(1);
    double across = Math.floor(width / columns);
    double down =
        Math.floor(Math.min(across * 1.1, height / Math.max(1, Math.ceilDiv(count, columns))));
    for (int i = 0; i < count; i++) {
      views
          .get(i)
          .resizeRelocate(
              edge.getLeft() + (i % columns) * across,
              edge.getTop() + Math.floorDiv(i, columns) * down,
              across - GAP,
              down - GAP);
    }
  }
}
