package org.residua.app.ui.shell;

import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.report.Product;
import org.residua.app.ui.widget.Controls;

/** The column of screens at the window's left. */
final class Rail extends VBox {
  Rail(Shell shell, Node... foot) {
    ImageView logo = new ImageView(Look.icon(68));
    logo.setFitWidth(34);
    logo.setFitHeight(34);
    logo.setAccessibleText(Product.NAME);
    getStyleClass().add("rail");
    getChildren().add(Controls.styled(new StackPane(logo), "logo"));
    for (Destination<?> destination : shell.destinations()) {
      ToggleButton button = new ToggleButton(destination.title(), new FontIcon(destination.icon()));
      button.setOnAction(
          _ -> {
            shell.show(destination.type());
            button.setSelected(true);
          });
      shell
          .current()
          .subscribe(
              now -> button.setSelected(now.filter(destination.type()::isInstance).isPresent()));
      getChildren().add(button);
    }
    getChildren().add(Controls.spacer());
    getChildren().addAll(foot);
  }
}
