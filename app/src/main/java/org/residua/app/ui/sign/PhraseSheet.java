package org.residua.app.ui.sign;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;

/** Adds to the phrases that all of the lab's reviewers share, or takes one away. */
final class PhraseSheet {
  private PhraseSheet() {}

  static void show(Workspace workspace, String offered, List<String> saved) {
    TableView<String> table =
        Tables.fitted(
            Tables.table("Saved phrases", "None yet.", FXCollections.observableArrayList(saved)),
            6);
    Tables.text(table, "Saved phrases", 500, phrase -> phrase);
    var selected = table.getSelectionModel().selectedItemProperty();
    Button remove =
        Controls.button(
            "Remove",
            () -> {
              String phrase = selected.get();
              workspace.change(
                  "Removing the phrase",
                  session -> {
                    workspace.lab().phrasebook().remove(session, phrase);
                    return phrase;
                  },
                  table.getItems()::remove);
            });
    remove.disableProperty().bind(selected.isNull());
    TextArea text = new TextArea(offered);
    text.setWrapText(true);
    text.setPrefRowCount(3);
    text.setAccessibleText("New phrase");
    workspace
        .shell()
        .sheet(
            "The lab's phrases",
            table,
            Controls.paragraph(
                "A new phrase. Every reviewer can use it, so it should name no patient.", "muted"),
            text)
        .width(640)
        .extra(remove)
        .readyWhen(text.textProperty().map(typed -> !typed.isBlank()))
        .submit(
            "Save phrase",
            () -> {
              Session session = workspace.session();
              String phrase = text.getText();
              return _ -> {
                workspace.lab().phrasebook().add(session, phrase);
                return phrase;
              };
            },
            _ -> workspace.refresh())
        .show();
  }
}
