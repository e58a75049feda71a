package org.residua.app.ui.plotview;

import java.io.ByteArrayInputStream;
import java.util.Map;
import javafx.scene.control.ContextMenu;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import org.residua.app.plot.Picture;
import org.residua.app.plot.Plot;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/** The right-button menu of a plot. Pictures leave on white, whatever the theme. */
final class PlotMenu {
  private PlotMenu() {}

  static void open(Shell shell, PlotView view, ContextMenuEvent at) {
    view.plot()
        .ifPresent(
            plot ->
                menu(shell, view, plot)
                    .show(view.getScene().getWindow(), at.getScreenX(), at.getScreenY()));
    at.consume();
  }

  private static ContextMenu menu(Shell shell, PlotView view, Plot plot) {
    double width = Math.max(480, view.getWidth());
    double height = width * view.getHeight() / view.getWidth();
    return new ContextMenu(
        Controls.item(
            "Enlarge",
            () -> shell.sheet(plot.description(), Controls.grow(view.twin(plot))).large().show()),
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
