package org.residua.app.ui.shell;

import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts the window back where it was, provided that a monitor is still there. */
public final class Placement {
  private Placement() {}

  public static void restore(Stage stage, Memory memory) {
    Rectangle2D desk = Screen.getPrimary().getVisualBounds();
    // The monitor may be smaller than the one that the size was remembered on.
    Rectangle2D home =
        Screen.getScreensForRectangle(memory.number("x", 0) + 60, memory.number("y", 0), 40, 40)
            .stream()
            .findFirst()
            .map(Screen::getVisualBounds)
            .orElse(desk);
    double width = Math.max(900, Math.min(memory.number("width", 1600), home.getWidth()));
    double height = Math.max(600, Math.min(memory.number("height", 960), home.getHeight()));
    double centreX = desk.getMinX() + Math.max(0, desk.getWidth() - width) / 2;
    double centreY = desk.getMinY() + Math.max(0, desk.getHeight() - height) / 2;
    double x = memory.number("x", centreX);
    double y = memory.number("y", centreY);
    boolean reachable = !Screen.getScreensForRectangle(x + 60, y, width - 120, 40).isEmpty();
    stage.setX(reachable ? x : centreX);
    stage.setY(reachable ? y : centreY);
    stage.setWidth(width);
    stage.setHeight(height);
    stage.setMinWidth(Math.min(1180, desk.getWidth()));
    stage.setMinHeight(Math.min(680, desk.getHeight()));
    stage.setMaximized(Boolean.parseBoolean(memory.get("maximised", "")));
  }

  public static void remember(Stage stage, Memory memory) {
    memory.put("maximised", stage.isMaximized());
    if (!stage.isMaximized() && !stage.isIconified()) {
      memory.put("x", stage.getX());
      memory.put("y", stage.getY());
      memory.put("width", stage.getWidth());
      memory.put("height", stage.getHeight());
    }
  }
}
