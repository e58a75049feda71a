package org.residua.app.ui.shell;

import javafx.scene.input.KeyCombination;

/** A key and what it does. The list of shortcuts that Shift+F1 shows is made from these. */
public record Shortcut(KeyCombination keys, String meaning, Runnable action, boolean overDialogs) {
  /** Keys are written as in "Shortcut+Z", where Shortcut is Ctrl, or Command on a Mac. */
  public static Shortcut of(String keys, String meaning, Runnable action) {
    return new Shortcut(KeyCombination.valueOf(keys), meaning, action, false);
  }

  /** The same key, which now works while a dialog is open too. */
  public Shortcut evenInDialogs() {
    return new Shortcut(keys, meaning, action, true);
  }
}
