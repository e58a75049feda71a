package org.residua.app.ui.plotview;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Drawing;
import org.residua.app.plot.Frame;
import org.residua.app.plot.GateFigure;
import org.residua.app.plot.Histogram;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Raster;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Sheet;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/**
 * Shows any plot, drawn away from the FX thread at the monitor's own resolution. A dot plot can be
 * zoomed, and selected from once it is {@link #link linked}. The right button copies or saves.
 */
public final class PlotView extends Region {
  private final Shell shell;
  private final Latest painter;
  private final ImageView image = new ImageView();
  private final Group handles = new Group();
  private final Button unzoom =
      Controls.iconButton("Reset zoom", Feather.ZOOM_OUT, this::resetZoom);
  private final Outlining outlining;
  private final InvalidationListener repaint = _ -> requestPaint();
  private Selection selection = new Selection(List.of(Tool.ZOOM));
  private Supplier<List<MenuItem>> offered = List::of;
  private boolean paintRequested;
  private @Nullable GateEditor editor;
  private @Nullable Plot plot;
  private @Nullable Frame zoom;
  private @Nullable Drawing drawing;
  private @Nullable PlotView enlarged;

  public PlotView(Shell shell) {
    this.shell = shell;
    painter = shell.tasks().latest("Drawing a plot");
    outlining = new Outlining(this, shell.tasks().latest("Selecting events"));
    getStyleClass().add("plot-view");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setMinSize(60, 60);
    setPrefSize(320, 260);
    image.setSmooth(false);
    unzoom.setVisible(false);
    getChildren().addAll(image, outlining.shape, handles, unzoom);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    layoutBoundsProperty().subscribe(_ -> requestPaint());
    sceneProperty().subscribe(_ -> requestPaint());
    shell.palette().addListener(new WeakInvalidationListener(repaint));
    setOnScroll(this::scrolled);
    setOnContextMenuRequested(at -> PlotMenu.open(shell, this, offered.get(), at));
    setOnMouseClicked(click -> PlotMenu.openOnAxis(this, offered, click));
  }

  public PlotView(Shell shell, Plot plot) {
    this(shell);
    show(plot);
  }

  /** Lets the user select events here, and lights up those selected in any linked view. */
  public PlotView link(Selection shared) {
    selection = shared;
    shared.rows().addListener(new WeakInvalidationListener(repaint));
    shared.tool().addListener(new WeakInvalidationListener(repaint));
    outlining.follow(shared);
    return this;
  }

  /**
   * Adds to the menu. Of three leading submenus, a click on the x axis opens the first, on y the
   * second, and on the events' name the third.
   */
  public void offer(Supplier<List<MenuItem>> items) {
    offered = items;
  }

  /** Lets gates be drawn here, and moved with {@link Tool#GATE}; or, with none, no longer. */
  public void editGates(@Nullable GateEditor listener) {
    editor = listener;
    if (enlarged != null) {
      enlarged.editor = listener;
    }
  }

  public Optional<GateEditor> editor() {
    return Optional.ofNullable(editor);
  }

  /** Takes another plot. The zoom stays if the axes are the same. */
  public void show(Plot next) {
    if (!(plot instanceof Scatter old && next instanceof Scatter now && sameAxes(old, now))) {
      zoom = null;
    }
    plot = next;
    setAccessibleText(next.description());
    requestPaint();
    if (enlarged != null) {
      enlarged.show(next);
    }
  }

  /** Shows nothing, and lets go of the events. */
  public void clear() {
    plot = null;
    drawing = null;
    painter.discard();
    image.setImage(null);
  }

  /** The plot as it is shown, zoom included. */
  public Optional<Plot> plot() {
    return Optional.ofNullable(
        plot instanceof Scatter dots && zoom != null ? dots.withAxes(zoom.x(), zoom.y()) : plot);
  }

  /** Where the data lies in this view, once it has been drawn. */
  public Optional<Frame> frame() {
    return Optional.ofNullable(drawing).map(Drawing::frame);
  }

  /** A picture for the screen that shares the raster's pixels. */
  public static Image imageOf(Raster raster) {
    return new WritableImage(
        new PixelBuffer<>(
            raster.width(),
            raster.height(),
            IntBuffer.wrap(raster.pixels()),
            PixelFormat.getIntArgbPreInstance()));
  }

  Selection selection() {
    return selection;
  }

  /** The dots that the user sees now, which a newer plot may be about to replace. */
  Optional<Scatter> drawnDots() {
    return drawing != null && drawing.order().plot() instanceof Scatter dots
        ? Optional.of(dots)
        : Optional.empty();
  }

  /** Opens a large view that follows this one, with the same selection, gate and menus. */
  void enlarge() {
    if (plot != null) {
      PlotView twin = new PlotView(shell, plot).link(selection);
      twin.zoom = zoom;
      twin.offered = offered;
      twin.editor = editor;
      enlarged = twin;
      Sheet sheet =
          shell
              .sheet(plot.description(), Controls.grow(twin))
              .large()
              .width(plot instanceof Scatter ? 1.2 * getScene().getHeight() : 1500);
      if (plot instanceof Scatter) {
        sheet.extra(selection.toolbar());
      }
      sheet
          .onClose(
              () -> {
                enlarged = null;
                if (selection.drawing().get().isPresent()) {
                  selection.clear();
                }
              })
          .show();
    }
  }

  /** Zooms to the range that an outline spans. */
  void zoomTo(Outline range) {
    var x = Arrays.stream(range.x()).summaryStatistics();
    var y = Arrays.stream(range.y()).summaryStatistics();
    if (plot instanceof Scatter whole && drawing != null && x.getCount() > 0) {
      double across = whole.x().share(x.getMax()) - whole.x().share(x.getMin());
      double up = whole.y().share(y.getMax()) - whole.y().share(y.getMin());
      if (across >= 1 && up >= 1) {
        resetZoom();
      } else if (across > 1e-3 && up > 1e-3) {
        zoom =
            new Frame(
                drawing.frame().area(),
                whole.x().zoomed(x.getMin(), x.getMax()),
                whole.y().zoomed(y.getMin(), y.getMax()));
        requestPaint();
      }
    }
  }

  @Override
  protected void layoutChildren() {
    unzoom.autosize();
    unzoom.relocate(
        getWidth() - unzoom.getWidth() - 11, frame().map(at -> at.area().top() + 2).orElse(8.0));
  }

  private static boolean sameAxes(Scatter a, Scatter b) {
    return a.x().label().equals(b.x().label())
        && a.y().label().equals(b.y().label())
        && a.x().min() == b.x().min()
        && a.y().min() == b.y().min();
  }

  private void resetZoom() {
    zoom = null;
    requestPaint();
  }

  /** Several changes in one turn of the event loop cost one drawing. */
  private void requestPaint() {
    if (!paintRequested) {
      paintRequested = true;
      Platform.runLater(this::paint);
    }
  }

  private void paint() {
    paintRequested = false;
    // Read first, since a property that nobody reads tells of no further change.
    BitSet lit = selection.rows().get();
    Palette palette = shell.palette().get();
    boolean gating = selection.tool().get() == Tool.GATE;
    if (plot == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
      return;
    }
    setCursor(
        (plot instanceof Scatter || editor != null) && !gating ? Cursor.CROSSHAIR : Cursor.DEFAULT);
    Window window = getScene().getWindow();
    double scale = window == null ? 1 : window.getRenderScaleX();
    var order = new Drawing.Order(plot().orElseThrow(), getWidth(), getHeight(), scale, palette);
    Drawing last = drawing;
    painter.submit(
        _ -> {
          Drawing plain = last != null && last.order().equals(order) ? last : order.draw();
          return Map.entry(plain, plain.lit(lit));
        },
        painted -> display(painted.getKey(), painted.getValue(), gating));
  }

  private void display(Drawing plain, Raster pixels, boolean gating) {
    boolean moved = !frame().equals(Optional.of(plain.frame()));
    drawing = plain;
    image.setImage(imageOf(pixels));
    image.setFitWidth(pixels.width() / plain.order().scale());
    image.setFitHeight(pixels.height() / plain.order().scale());
    unzoom.setVisible(zoom != null);
    if (handles.getChildren().stream().noneMatch(gate -> ((GateHandles) gate).held())) {
      handles.getChildren().setAll(gating && editor != null ? handlesOf(plain, editor) : List.of());
    }
    if (moved && selection.drawn().get().isPresent()) {
      outlining.trace();
    }
    requestLayout();
  }

  /** The smallest on top, so that each can be reached. */
  private static List<GateHandles> handlesOf(Drawing drawn, GateEditor editor) {
    List<GateFigure> gates =
        switch (drawn.order().plot()) {
          case Scatter dots -> dots.gates();
          case Histogram curves -> curves.gates();
          default -> List.of();
        };
    return gates.stream()
        .map(gate -> new GateHandles(drawn.frame(), gate, editor))
        .sorted(Comparator.comparingDouble(GateHandles::area).reversed())
        .toList();
  }

  private void scrolled(ScrollEvent wheel) {
    Frame at = frame().orElse(null);
    if (at != null && plot instanceof Scatter && wheel.isShortcutDown() && wheel.getDeltaY() != 0) {
      double factor = wheel.getDeltaY() > 0 ? 0.8 : 1.25;
      double x = at.xAt(wheel.getX());
      double y = at.yAt(wheel.getY());
      zoomTo(
          Outline.rectangle(
              x + (at.x().min() - x) * factor,
              y + (at.y().min() - y) * factor,
              x + (at.x().max() - x) * factor,
              y + (at.y().max() - y) * factor));
      wheel.consume();
    }
  }
}
