package org.residua.app.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Palette;
import org.residua.app.ui.widget.Controls;

/** Puts the rail, the front screen, the status bar, notices and sheets into one scene. */
public final class Chrome {
  private final Shell shell;
  private final Scene scene;

  /**
   * Frames whatever screens the shell has, now or later.
   *
   * @param shortcuts keys that work on every screen
   * @param dropped takes the dropped files that the front screen does not
   */
  public Chrome(Shell shell, List<Shortcut> shortcuts, Consumer<List<Path>> dropped) {
    this.shell = shell;
    StatusBar statusBar = new StatusBar(shell);
    List<Shortcut> everywhere = new ArrayList<>(shortcuts);
    everywhere.add(Shortcut.of("Shortcut+J", "Running tasks", statusBar::listTasks));
    everywhere.add(Shortcut.of("Shortcut+T", "Light or dark theme", this::switchTheme));
    Keyboard keyboard = new Keyboard(shell, everywhere);
    StackPane front = Controls.styled(new StackPane(), "front");
    front.setMinSize(0, 0);
    shell
        .current()
        .subscribe(now -> front.getChildren().setAll(now.stream().map(Screen::view).toList()));
    Rail rail =
        new Rail(
            shell,
            Controls.iconButton("Light or dark theme", Feather.MOON, this::switchTheme),
            Controls.named(
                Controls.styled(
                    Controls.button("Help", Feather.HELP_CIRCLE, keyboard::help), "help"),
                "The manual (F1)"));
    Node target = Controls.styled(new Region(), "drop-target");
    target.setMouseTransparent(true);
    target.setVisible(false);
    BorderPane frame = new BorderPane(new StackPane(front, target), null, null, statusBar, rail);
    frame.setMinSize(0, 0);
    StackPane sheets = shell.sheets();
    sheets.visibleProperty().bind(Bindings.isNotEmpty(sheets.getChildren()));
    scene = new Scene(new StackPane(frame, shell.notices().view(), sheets));
    Look.apply(scene, shell.palette());

    keyboard.listenTo(scene);
    scene.focusOwnerProperty().subscribe(() -> Platform.runLater(this::keepFocusInSheet));
    acceptFiles(frame, target, dropped);
  }

  public Scene scene() {
    return scene;
  }

  private void acceptFiles(Node frame, Node target, Consumer<List<Path>> dropped) {
    frame.setOnDragOver(
        drag -> {
          if (drag.getDragboard().hasFiles()) {
            drag.acceptTransferModes(TransferMode.COPY);
            target.setVisible(true);
          }
        });
    frame.setOnDragExited(_ -> target.setVisible(false));
    frame.setOnDragDropped(
        drag -> {
          List<Path> files = drag.getDragboard().getFiles().stream().map(File::toPath).toList();
          drag.setDropCompleted(true);
          if (!shell.current().get().map(screen -> screen.dropped(files)).orElse(false)) {
            dropped.accept(files);
          }
        });
  }

  /** Tab must not reach the screen behind a sheet, least of all a locked one. */
  private void keepFocusInSheet() {
    List<Node> open = shell.sheets().getChildren();
    if (!open.isEmpty()) {
      Node top = open.getLast();
      if (Stream.iterate(scene.getFocusOwner(), Objects::nonNull, Node::getParent)
          .noneMatch(top::equals)) {
        Sheet.focus(top);
      }
    }
  }

  private void switchTheme() {
    shell.palette().set(shell.palette().get() == Palette.DARK ? Palette.LIGHT : Palette.DARK);
  }
}
