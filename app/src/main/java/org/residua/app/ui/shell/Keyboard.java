package org.residua.app.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.residua.app.report.Product;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;

/** Gives each key to the front screen's shortcuts or to the window's, and lists them all. */
final class Keyboard {
  private final Shell shell;
  private final HelpSheet help;
  private final List<Shortcut> everywhere;

  /**
   * The key that is still down. Its repeats are ignored, or holding S would submit case after case.
   */
  private KeyCode held = KeyCode.UNDEFINED;

  /** Whether that key was a shortcut, whose letter must not land in a field that it opened. */
  private boolean spent;

  Keyboard(Shell shell, List<Shortcut> everywhere) {
    this.shell = shell;
    help = new HelpSheet(shell);
    this.everywhere = new ArrayList<>(everywhere);
    this.everywhere.add(Shortcut.of("F1", "Help", this::help).evenInDialogs());
    this.everywhere.add(Shortcut.of("Shift+F1", "This list", this::listShortcuts));
  }

  void listenTo(Scene scene) {
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    scene.addEventFilter(
        KeyEvent.KEY_TYPED,
        letter -> {
          if (spent && held != KeyCode.UNDEFINED) {
            letter.consume();
          }
        });
    scene.addEventFilter(KeyEvent.KEY_RELEASED, _ -> held = KeyCode.UNDEFINED);
    scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe(_ -> held = KeyCode.UNDEFINED);
  }

  void help() {
    help.show(this::listShortcuts);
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

  private void pressed(KeyEvent key) {
    boolean repeated = key.getCode() == held;
    held = key.getCode();
    spent &= repeated;
    if (shell.locked()) {
      keepToLock(key);
      return;
    }
    boolean dialog = !shell.sheets().getChildren().isEmpty();
    boolean typing =
        key.getTarget() instanceof TextInputControl
            || key.getTarget() instanceof Spinner
            || (key.getTarget() instanceof ComboBoxBase<?> menu
                && (menu.isEditable() || menu.isShowing()));
    boolean editingKey =
        key.isShortcutDown()
            ? "ACVXYZ".contains(key.getCode().getName())
            : !key.getCode().isFunctionKey();
    if (!(typing && editingKey)) {
      Stream.concat(here().stream(), general().stream())
          .filter(shortcut -> shortcut.keys().match(key) && (!dialog || shortcut.overDialogs()))
          .findFirst()
          .ifPresent(
              shortcut -> {
                key.consume();
                spent = true;
                if (!repeated) {
                  shortcut.action().run();
                }
              });
    }
  }

  /** Work that ends behind the lock may take the focus, and the password would follow it. */
  private void keepToLock(KeyEvent key) {
    Node lock = shell.sheets().getChildren().getLast();
    if (key.getTarget() instanceof Node target
        && Stream.iterate(target, Objects::nonNull, Node::getParent).noneMatch(lock::equals)) {
      key.consume();
      Sheet.focus(lock);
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
}
