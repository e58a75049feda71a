package org.residua.app.ui.shell;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.residua.app.manual.Manual;
import org.residua.app.manual.Topic;
import org.residua.app.ui.help.ManualView;
import org.residua.app.ui.widget.Controls;

/** Opens the manual over the window, at the section for the screen in front. */
final class HelpSheet {
  private static final Topic START = Topic.of("docs/technician.md");

  private final Shell shell;
  private final Latest loader;
  private final BooleanProperty open = new SimpleBooleanProperty();

  HelpSheet(Shell shell) {
    this.shell = shell;
    loader = shell.tasks().latest("Opening the manual");
  }

  void show(Runnable listKeys) {
    Topic topic =
        shell.destinations().stream()
            .filter(each -> shell.current().get().filter(each.type()::isInstance).isPresent())
            .map(Destination::help)
            .findFirst()
            .orElse(START);
    loader.submit(
        _ -> Manual.load(),
        manual -> {
          if (!open.get()) {
            ManualView view = new ManualView(manual, topic);
            open.set(true);
            shell
                .sheet("Help", Controls.grow(view))
                .large()
                .extra(Controls.button("Keyboard shortcuts", listKeys))
                .onClose(() -> open.set(false))
                .show();
          }
        });
  }
}
