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
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Palette;
import org.residua.app.report.Product;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;

/** Puts the rail, the front screen, the status bar, notices and sheets into one scene. */
public final class Chrome {
  private final Shell shell;
  private final Scene scene;
  private final List<Shortcut> everywhere = new ArrayList<>();

  /**
   * The key that is still down. Its repeats are ignored, or holding S would submit case after case.
   */
  private KeyCode held = KeyCode.UNDEFINED;

  /**
   * Frames whatever screens the shell has, now or later.
   *
   * @param shortcuts keys that work on every screen
   * @param dropped takes the dropped files that the front screen does not
   */
  public Chrome(Shell shell, List<Shortcut> shortcuts, Consumer<List<Path>> dropped) {
    this.shell = shell;
    StatusBar statusBar = new StatusBar(shell);
    StackPane front = Controls.styled(new StackPane(), "front");
    front.setMinSize(0, 0);
    shell
        .current()
        .subscribe(now -> front.getChildren().setAll(now.stream().map(Screen::view).toList()));
    Rail rail =
        new Rail(
            shell,
            Controls.iconButton("Light or dark theme", Feather.MOON, this::switchTheme),
            Controls.iconButton(
                "Keyboard shortcuts (F1)", Feather.HELP_CIRCLE, this::listShortcuts));
    Node target = Controls.styled(new Region(), "drop-target");
    target.setMouseTransparent(true);
    target.setVisible(false);
    BorderPane frame = new BorderPane(new StackPane(front, target), null, null, statusBar, rail);
    frame.setMinSize(0, 0);
    StackPane sheets = shell.sheets();
    sheets.visibleProperty().bind(Bindings.isNotEmpty(sheets.getChildren()));
    scene = new Scene(new StackPane(frame, shell.notices().view(), sheets));
    Look.apply(scene, shell.palette());

    everywhere.addAll(shortcuts);

    everywhere.add(Shortcut.of("Shortcut+J", "Running tasks", statusBar::listTasks));
    everywhere.add(Shortcut.of("Shortcut+T", "Light or dark theme", this::switchTheme));
    everywhere.add(Shortcut.of("F1", "This list", this::listShortcuts));
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    scene.addEventFilter(KeyEvent.KEY_RELEASED, _ -> held = KeyCode.UNDEFINED);
    scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe(_ -> held = KeyCode.UNDEFINED);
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

  private void pressed(KeyEvent key) {
    boolean repeated = key.getCode() == held;
    held = key.getCode();
    if (!shell.sheets().getChildren().isEmpty()) {
      return;
    }
    boolean typing =
        key.getTarget() instanceof TextInputControl || key.getTarget() instanceof ComboBoxBase;
    boolean editingKey =
        key.isShortcutDown()
            ? "ACVXYZ".contains(key.getCode().getName())
            : !key.getCode().isFunctionKey();
    if (!(typing && editingKey)) {
      Stream.concat(here().stream(), general().stream())
          .filter(shortcut -> shortcut.keys().match(key))
          .findFirst()
          .ifPresent(
              shortcut -> {
                key.consume();
                if (!repeated) {
                  shortcut.action().run();
                }
              });
    }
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

  private List<Shortcut> general() {
    List<Shortcut> keys = new ArrayList<>();
    for (Destination<?> to : shell.destinations().stream().limit(9).toList()) {
      keys.add(
          Shortcut.of("Shortcut+" + (keys.size() + 1), to.title(), () -> shell.show(to.type())));
    }
    keys.addAll(everywhere);
    return keys;
  }

  private List<Shortcut> here() {
    return shell.current().get().map(Screen::shortcuts).orElse(List.of());
  }

  private void switchTheme() {
    shell.palette().set(shell.palette().get() == Palette.DARK ? Palette.LIGHT : Palette.DARK);
  }

  private void listShortcuts() {
    HBox columns = new HBox(36, keys("Everywhere", general()));
    if (!here().isEmpty()) {
      columns.getChildren().addFirst(keys("On this screen", here()));
    }
    shell
        .sheet("Keyboard shortcuts", Controls.scrolling(columns))
        .width(here().isEmpty() ? 420 : 780)
        .extra(Controls.label(Product.nameAndVersion(), "caption"))
        .show();
  }

  private static Node keys(String title, List<Shortcut> shortcuts) {
    Form form = new Form();
    shortcuts.forEach(shortcut -> form.fact(shortcut.keys().getDisplayText(), shortcut.meaning()));
    return Controls.grow(Controls.column(Controls.label(title, "subheading"), form));
  }
}
