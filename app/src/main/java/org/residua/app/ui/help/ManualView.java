package org.residua.app.ui.help;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.manual.Manual;
import org.residua.app.manual.ManualPage;
import org.residua.app.manual.Topic;
import org.residua.app.ui.widget.Controls;

/** A page of the manual, beside the contents or what a search has found. */
public final class ManualView extends HBox {
  private static final int MOST_HITS = 40;

  private final Manual manual;
  private final PageReader reader = new PageReader();
  private final TextField search = Controls.search("Search the manual");
  private final VBox entries = Controls.styled(new VBox(1), "contents");
  private final ObservableList<Topic> visited = FXCollections.observableArrayList();

  public ManualView(Manual manual, Topic first) {
    super(14);
    this.manual = manual;
    Button back = Controls.iconButton("Back", Feather.ARROW_LEFT, this::back);
    back.disableProperty().bind(Bindings.size(visited).lessThan(2));
    search.textProperty().subscribe(this::list);
    search.setOnAction(
        _ ->
            manual.search(search.getText()).stream()
                .limit(1)
                .forEach(hit -> go(hit.part().topic())));
    VBox side =
        Controls.column(
            Controls.row(back, Controls.grow(search)), Controls.grow(Controls.scrolling(entries)));
    getChildren().addAll(Controls.width(side, 290), Controls.grow(reader));
    setMinHeight(0);
    go(first);
  }

  private void go(Topic topic) {
    visited.add(topic);
    reader.show(manual, topic, Manual.words(search.getText()), this::go);
    list();
    reader.requestFocus();
  }

  private void back() {
    visited.removeLast();
    go(visited.removeLast());
  }

  private void list() {
    entries.getChildren().setAll(search.getText().isBlank() ? contents() : hits());
  }

  /** Every page, and the headings of the one that is open. */
  private List<Node> contents() {
    List<Node> rows = new ArrayList<>();
    for (ManualPage page : manual.pages()) {
      boolean open = page.file().equals(visited.getLast().file());
      rows.add(entry(page.title(), page.parts().getFirst().topic(), open ? "strong" : "page"));
      if (open) {
        page.parts().stream()
            .skip(1)
            .forEach(part -> rows.add(entry(part.heading(), part.topic(), "part")));
      }
    }
    return rows;
  }

  private List<Node> hits() {
    List<Node> rows = new ArrayList<>();
    for (Manual.Hit hit : manual.search(search.getText()).stream().limit(MOST_HITS).toList()) {
      String page = hit.page().title();
      String heading = hit.part().heading();
      rows.add(
          entry(page.equals(heading) ? page : page + ": " + heading, hit.part().topic(), "strong"));
      rows.add(Controls.paragraph(hit.excerpt(), "caption"));
    }
    return rows.isEmpty()
        ? List.of(Controls.paragraph("No section holds all of these words.", "muted"))
        : rows;
  }

  private Node entry(String title, Topic topic, String style) {
    ButtonBase entry = Controls.styled(Controls.button(title, () -> go(topic)), "flat", style);
    entry.setWrapText(true);
    entry.setMinSize(0, USE_PREF_SIZE);
    entry.setMaxWidth(Double.MAX_VALUE);
    return topic.equals(visited.getLast()) ? Controls.styled(entry, "here") : entry;
  }
}
