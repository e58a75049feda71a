package org.residua.app.ui.plotview;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.residua.app.plot.Picture;
import org.residua.app.plot.Plot;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/** The right-button menu of a plot. Pictures leave on white, whatever the theme. */
final class PlotMenu {
  /** The pixels along the bottom and left edges that hold the axes' names. */
  private static final double LABEL = 17;

  private static final double NOTE = 56;

  private PlotMenu() {}

  static void open(Shell shell, PlotView view, List<MenuItem> offered, ContextMenuEvent at) {
    view.plot()
        .ifPresent(
            plot -> {
              ContextMenu menu = menu(shell, view, plot);
              menu.getItems().addAll(offered);
              menu.show(view.getScene().getWindow(), at.getScreenX(), at.getScreenY());
            });
    at.consume();
  }

  static boolean onAnAxisName(PlotView view, double x, double y) {
    return x < LABEL || y > view.getHeight() - LABEL;
  }

  static void openOnAxis(PlotView view, Supplier<List<MenuItem>> offered, MouseEvent click) {
    boolean across = click.getY() > view.getHeight() - LABEL;
    if (click.getButton() == MouseButton.PRIMARY
        && click.isStillSincePress()
        && onAnAxisName(view, click.getX(), click.getY())) {
      offered.get().stream()
          .skip(across ? acrossMenu(click) : 1)
          .limit(1)
          .filter(Menu.class::isInstance)
          .forEach(
              axis ->
                  new ContextMenu(((Menu) axis).getItems().toArray(MenuItem[]::new))
                      .show(view.getScene().getWindow(), click.getScreenX(), click.getScreenY()));
    }
  }

  /** The events' name lies in the corner, before that of the x axis. */
  private static int acrossMenu(MouseEvent click) {
    return click.getX() < NOTE ? 2 : 0;
  }

  private static ContextMenu menu(Shell shell, PlotView view, Plot plot) {
    double width = Math.max(480, view.getWidth());
    double height = width * view.getHeight() / view.getWidth();
    return new ContextMenu(
        Controls.item("Enlarge", view::enlarge),
        Controls.item("Copy picture", () -> copy(shell, plot, width, height)),
        Controls.item(
            "Save as PNG…",
            () ->
                shell.save(
                    "Save the plot",
                    plot.description() + ".png",
                    _ -> Picture.png(plot, width, height))));
  }

  private static void copy(Shell shell, Plot plot, double width, double height) {
    shell
        .tasks()
        .quick(
            "Copying the plot",
            _ -> new Image(new ByteArrayInputStream(Picture.png(plot, width, height))),
            picture -> {
              Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, picture));
              shell.notices().done("Copied the plot");
            });
  }
}
