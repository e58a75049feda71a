package org.residua.app.ui.shell;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;

/** One page of the window. It is made when it is first visited, and then kept. */
public interface Screen {
  /** The same node on every call. */
  Node view();

  /** Called each time that the screen comes to the front. */
  default void shown() {}

  /** Takes files dropped on the screen, or returns false to have them screened. */
  default boolean dropped(List<Path> files) {
    return false;
  }

  /** The keys that work while the screen is in front. */
  default List<Shortcut> shortcuts() {
    return List.of();
  }
}
