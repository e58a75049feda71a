package org.residua.app.ui.plotview;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Picture;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Raster;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/**
 * Shows any plot, drawn away from the FX thread at the monitor's own resolution. A dot plot can be
 * zoomed, and selected from once it is {@link #link linked}. The right button copies or saves.
 */
public final class PlotView extends Region {
  private final Shell shell;
  private final Latest painter;
  private final Latest selector;
  private final ImageView image = new ImageView();
  private final Polygon outline = Controls.styled(new Polygon(), "outline");
  private final Button unzoom =
      Controls.iconButton("Reset zoom", Feather.ZOOM_OUT, this::resetZoom);
  private final Sketch sketch;
  private final InvalidationListener repaint = _ -> requestPaint();
  private final InvalidationListener retrace = _ -> trace();
  private Selection selection = new Selection();
  private Supplier<List<MenuItem>> offered = List::of;
  private BitSet before = new BitSet();
  private boolean linked;
  private boolean paintRequested;
  private @Nullable Plot plot;
  private @Nullable Frame zoom;
  private @Nullable Frame frame;

  /** Finished pixels, and where the data lies in them. */
  private record Painted(Raster raster, Frame frame) {}

  public PlotView(Shell shell) {
    this.shell = shell;
    painter = shell.tasks().latest("Drawing a plot");
    selector = shell.tasks().latest("Selecting events");
    getStyleClass().add("plot-view");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setMinSize(60, 60);
    setPrefSize(320, 260);
    image.setSmooth(false);
    outline.setMouseTransparent(true);
    unzoom.setVisible(false);
    getChildren().addAll(image, outline, unzoom);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    sketch =
        new Sketch(this, this::tool, () -> plot instanceof Scatter, this::begin, this::sketched);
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
    linked = true;
    shared.rows().addListener(new WeakInvalidationListener(repaint));
    shared.drawn().addListener(new WeakInvalidationListener(retrace));
    shared.tool().addListener(new WeakInvalidationListener(retrace));
    return this;
  }

  /**
   * Adds to the menu. Of two leading submenus, a click on the x axis opens the first, and on y the
   * second.
   */
  public void offer(Supplier<List<MenuItem>> items) {
    offered = items;
  }

  /** Takes another plot. The zoom stays if the axes are the same. */
  public void show(Plot next) {
    if (!(plot instanceof Scatter old && next instanceof Scatter now && sameAxes(old, now))) {
      zoom = null;
    }
    plot = next;
    setAccessibleText(next.description());
    setCursor(next instanceof Scatter ? Cursor.CROSSHAIR : Cursor.DEFAULT);
    requestPaint();
  }

  /** Shows nothing, and lets go of the events. */
  public void clear() {
    plot = null;
    painter.discard();
    selector.discard();
    image.setImage(null);
  }

  /** The plot as it is shown, zoom included. */
  public Optional<Plot> plot() {
    return Optional.ofNullable(
        plot instanceof Scatter dots && zoom != null ? dots.withAxes(zoom.x(), zoom.y()) : plot);
  }

  /** Where the data lies in this view, once it has been drawn. */
  public Optional<Frame> frame() {
    return Optional.ofNullable(frame);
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

  /** Another view of the same plot and selection. */
  PlotView twin(Plot shown) {
    PlotView twin = new PlotView(shell, shown);
    return linked ? twin.link(selection) : twin;
  }

  @Override
  protected void layoutChildren() {
    unzoom.autosize();
    unzoom.relocate(
        getWidth() - unzoom.getWidth() - 11, frame == null ? 8 : frame.area().top() + 2);
  }

  private static boolean sameAxes(Scatter a, Scatter b) {
    return a.x().label().equals(b.x().label()) && a.y().label().equals(b.y().label());
  }

  private Tool tool() {
    return linked ? selection.tool().get() : Tool.ZOOM;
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
    BitSet lit = selection.rows().get();
    Palette palette = shell.palette().get();
    double width = getWidth();
    double height = getHeight();
    if (plot == null || getScene() == null || width < 1 || height < 1) {
      return;
    }
    Window window = getScene().getWindow();
    double scale = window == null ? 1 : window.getRenderScaleX();
    Plot shown =
        plot().map(p -> p instanceof Scatter dots ? dots.withSelection(lit) : p).orElseThrow();
    painter.submit(
        _ -> {
          Picture picture = new Picture(width, height, scale, palette);
          return new Painted(picture.raster(), picture.draw(shown));
        },
        painted -> {
          image.setImage(imageOf(painted.raster()));
          image.setFitWidth(painted.raster().width() / scale);
          image.setFitHeight(painted.raster().height() / scale);
          boolean moved = !painted.frame().equals(frame);
          frame = painted.frame();
          unzoom.setVisible(zoom != null);
          if (moved && selection.drawn().get().isPresent()) {
            trace();
          }
          requestLayout();
        });
  }

  /** Shows the selection's outline if it was drawn here, and drops any half-drawn one. */
  private void trace() {
    Selection.Drawn drawn = selection.drawn().get().orElse(null);
    sketch.cancel();
    outline.getPoints().clear();
    Frame at = frame;
    if (at != null && drawn != null && drawn.view().equals(this)) {
      Outline shape = drawn.outline();
      for (int i = 0; i < shape.x().length; i++) {
        outline.getPoints().addAll(at.across(shape.x()[i]), at.down(shape.y()[i]));
      }
    }
  }

  private void begin() {
    before = selection.rows().get();
    if (tool() != Tool.ZOOM) {
      selection.drawn().set(Optional.empty());
    }
  }

  private void sketched(List<Point2D> corners, boolean finished) {
    Frame at = frame;
    if (at == null || !(plot().orElse(null) instanceof Scatter dots)) {
      return;
    }
    boolean zooming = tool() == Tool.ZOOM;

    outline
        .getPoints()
        .setAll(corners.stream().flatMap(c -> Stream.of(c.getX(), c.getY())).toList());
    Outline shape =
        new Outline(
            corners.stream().mapToDouble(corner -> at.xAt(corner.getX())).toArray(),
            corners.stream().mapToDouble(corner -> at.yAt(corner.getY())).toArray());
    if (zooming) {
      if (finished) {
        trace();
        zoomTo(at, shape);
      }
    } else if (corners.size() >= 3) {
      Optional<BitSet> among =
          Optional.of(before).filter(rows -> sketch.narrowing() && !rows.isEmpty());
      selector.submit(
          _ -> {
            BitSet rows = dots.select(shape);
            among.ifPresent(rows::and);
            return rows;
          },
          rows -> {
            selection.rows().set(rows);
            if (finished) {
              selection.drawn().set(Optional.of(new Selection.Drawn(this, shape)));
            }
          });
    } else if (finished) {
      selector.discard();
      selection.clear();
    }
  }

  private void scrolled(ScrollEvent wheel) {
    Frame at = frame;
    if (at != null && plot instanceof Scatter && wheel.isShortcutDown() && wheel.getDeltaY() != 0) {
      double factor = wheel.getDeltaY() > 0 ? 0.8 : 1.25;
      double x = at.xAt(wheel.getX());
      double y = at.yAt(wheel.getY());
      zoomTo(
          at,
          Outline.rectangle(
              x + (at.x().min() - x) * factor,
              y + (at.y().min() - y) * factor,
              x + (at.x().max() - x) * factor,
              y + (at.y().max() - y) * factor));
      wheel.consume();
    }
  }

  private void zoomTo(Frame at, Outline range) {
    var x = Arrays.stream(range.x()).summaryStatistics();
    var y = Arrays.stream(range.y()).summaryStatistics();
    if (plot instanceof Scatter whole && x.getCount() > 0) {
      double across = whole.x().share(x.getMax()) - whole.x().share(x.getMin());
      double up = whole.y().share(y.getMax()) - whole.y().share(y.getMin());
      if (across >= 1 && up >= 1) {
        resetZoom();
      } else if (across > 1e-3 && up > 1e-3) {
        zoom =
            new Frame(
                at.area(),
                at.x().zoomed(x.getMin(), x.getMax()),
                at.y().zoomed(y.getMin(), y.getMax()));
        requestPaint();
      }
    }
  }
}
