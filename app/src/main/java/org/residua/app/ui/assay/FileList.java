package org.residua.app.ui.assay;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.workflow.intake.EventFileFinder;

/** The files of one kind for training: added by dialog or by drop, and taken out by Delete. */
final class FileList extends VBox {
  final ObservableList<Path> files = FXCollections.observableArrayList();

  private final Shell shell;

  FileList(Shell shell, String title, String button, String advice) {
    super(6);
    this.shell = shell;
    ListView<Path> list = Controls.styled(new ListView<>(files), "file-list");
    list.setAccessibleText(title);
    list.setPlaceholder(Controls.paragraph(advice, "caption"));
    list.setPrefHeight(60);
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Path file, boolean empty) {
                super.updateItem(file, empty);
                setText(empty || file == null ? null : file.getFileName().toString());
              }
            });
    Runnable remove =
        () -> files.removeAll(List.copyOf(list.getSelectionModel().getSelectedItems()));
    list.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.DELETE) {
            remove.run();
          }
        });
    Button takeOut = Controls.iconButton("Remove the selected files", Feather.TRASH_2, remove);
    takeOut.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    Label heading = Controls.label("", "strong");
    heading.textProperty().bind(Bindings.size(files).map(count -> title + " (" + count + ")"));
    Button add =
        Controls.button(
            button, Feather.PLUS, () -> add(shell.picker().files(title, FilePicker.Filter.EVENTS)));
    getChildren()
        .addAll(Controls.row(heading, Controls.spacer(), takeOut, add), Controls.grow(list));
    setOnDragDropped(
        drag -> {
          add(drag.getDragboard().getFiles().stream().map(File::toPath).toList());
          drag.setDropCompleted(true);
          drag.consume();
        });
  }

  private void add(List<Path> chosen) {
    shell
        .tasks()
        .quick(
            "Listing the files",
            _ -> EventFileFinder.in(chosen).events(),
            found -> files.addAll(found.stream().filter(file -> !files.contains(file)).toList()));
  }
}
