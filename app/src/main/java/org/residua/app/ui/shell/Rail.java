package org.residua.app.ui.shell;

import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.ui.widget.Controls;

/** The column of screens at the window's left. */
final class Rail extends VBox {
  private final Shell shell;
  private final VBox buttons = new VBox(2);

  Rail(Shell shell, Node... foot) {
    this.shell = shell;

    buttons.setMinSize(60, 0);
    getStyleClass().add("rail");
    getChildren()
        .addAll(Controls.styled(new StackPane(Look.logo(34)), "logo"), Controls.grow(buttons));
    getChildren().addAll(foot);
    shell.destinations().subscribe(this::fill);
    shell.current().subscribe(_ -> mark());
    fill();
  }

  private void fill() {
    buttons.getChildren().setAll(shell.destinations().stream().map(this::button).toList());
    mark();
  }

  private ToggleButton button(Destination<?> destination) {
    ToggleButton button = new ToggleButton(destination.title(), new FontIcon(destination.icon()));
    button.setOnAction(
        _ -> {
          shell.show(destination.type());
          mark();
        });
    return button;
  }

  private void mark() {
    for (int i = 0; i < buttons.getChildren().size(); i++) {
      Class<?> type = shell.destinations().get(i).type();
      ((ToggleButton) buttons.getChildren().get(i))
          .setSelected(shell.current().get().filter(type::isInstance).isPresent());
    }
  }
}
