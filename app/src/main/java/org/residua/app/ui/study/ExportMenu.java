package org.residua.app.ui.study;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;

/** A menu of the files that can be made from a result, which works once there is one. */
public final class ExportMenu<T> {
  private final Shell shell;
  private final ObservableValue<Optional<T>> result;
  private final MenuButton menu = new MenuButton("Export", new FontIcon(Feather.DOWNLOAD));

  /** Writes one file of a result, in the background. */
  @FunctionalInterface
  public interface Writer<T> {
    void write(T result, OutputStream out) throws IOException;
  }

  public ExportMenu(Shell shell, ObservableValue<Optional<T>> result) {
    this.shell = shell;
    this.result = result;
    menu.disableProperty().bind(result.map(Optional::isEmpty));
  }

  public ExportMenu<T> add(String words, String fileName, Writer<T> writer) {
    menu.getItems()
        .add(
            Controls.item(
                words, () -> result.getValue().ifPresent(done -> save(fileName, writer, done))));
    return this;
  }

  public MenuButton menu() {
    return menu;
  }

  private void save(String fileName, Writer<T> writer, T done) {
    shell.save(
        "Export " + fileName,
        fileName,
        _ -> {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          writer.write(done, bytes);
          return bytes.toByteArray();
        });
  }
}
