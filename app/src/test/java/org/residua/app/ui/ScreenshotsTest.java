package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.plot.Palette;

/**
 * Tours every screen, saves a picture of each, and requires that no control is cut off or lacks a
 * name for screen readers. System properties choose the folder (residua.shots), the size
 * (residua.size) and the theme (residua.dark).
 */
@Tag("acceptance")
class ScreenshotsTest {
  @Test
  void nothingIsClipped(@TempDir Path folder) throws Exception {
    Path pictures = Path.of(System.getProperty("residua.shots", "target/screenshots"));
    String[] size = System.getProperty("residua.size", "1366x768").split("x", -1);
    List<String> clipped = new ArrayList<>();
    try (Rig rig = new Rig(folder)) {
      Tour tour =
          new Tour(
              rig,
              folder,
              name -> {
                rig.shoot(pictures.resolve(name + ".png"));
                clipped(rig).forEach(control -> clipped.add(name + ": " + control));
                unnamed(rig).forEach(control -> clipped.add(name + ", without a name: " + control));
              });
      rig.resize(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
      rig.act(
          () ->
              rig.shell
                  .palette()
                  .set(Boolean.getBoolean("residua.dark") ? Palette.DARK : Palette.LIGHT));
      tour.firstRun();
      tour.studies();
      tour.demoTechnician();
      tour.demoReviewer();
    }
    assertThat(clipped).isEmpty();
  }

  /** Text that is cut short without a tip to show it whole, and buttons past the window's edge. */
  static List<String> clipped(Rig rig) {
    List<Labeled> all = rig.all(Labeled.class);
    return Rig.ask(
        () ->
            all.stream()
                .filter(each -> each.getScene() != null)
                .filter(
                    each ->
                        (each.isTextTruncated() && each.getTooltip() == null)
                            || (each instanceof ButtonBase
                                && each.localToScene(each.getLayoutBounds()).getMaxX()
                                    > each.getScene().getWidth()))
                .map(Labeled::getText)
                .toList());
  }

  /** Buttons and fields that a screen reader could not name. */
  private static List<String> unnamed(Rig rig) {
    List<Control> all = rig.all(Control.class);
    return Rig.ask(
        () ->
            all.stream()
                .filter(
                    each ->
                        each instanceof ButtonBase
                            || each instanceof TextInputControl
                            || each instanceof ComboBoxBase
                            || each instanceof TableView)
                .filter(each -> !(each.getParent() instanceof Control))
                .filter(
                    each ->
                        each.getAccessibleText() == null
                            && !(each instanceof Labeled words && !words.getText().isEmpty()))
                .map(Control::toString)
                .toList());
  }
}
