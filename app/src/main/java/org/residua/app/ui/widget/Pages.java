package org.residua.app.ui.widget;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The layouts that whole screens share. */
public final class Pages {
  private Pages() {}

  /** A title bar with actions at its right, over the content. */
  public static BorderPane page(String title, String purpose, Node content, Node... actions) {
    VBox words = new VBox(1, Controls.label(title, "heading"), Controls.label(purpose, "muted"));
    words.setMinWidth(0);
    words.setAlignment(Pos.CENTER_LEFT);
    HBox header = Controls.styled(Controls.row(words, Controls.spacer()), "page-header");
    header.getChildren().addAll(actions);
    BorderPane page = new BorderPane(Controls.styled(new StackPane(content), "page-body"));
    page.setTop(header);
    return page;
  }

  /** What stands in the place of content that is not there yet, and how to get some. */
  public static VBox empty(Ikon icon, String title, String advice, Node... actions) {
    Label words = Controls.paragraph(advice, "muted");
    words.setMaxWidth(460);
    words.setTextAlignment(TextAlignment.CENTER);
    HBox buttons = Controls.row(actions);
    buttons.setAlignment(Pos.CENTER);
    Node badge = Controls.styled(new StackPane(new FontIcon(icon)), "badge");
    Controls.styled(badge, (icon.equals(Tone.CAUTION.icon()) ? Tone.CAUTION : Tone.INFO).style());
    VBox empty = new VBox(10, badge, Controls.label(title, "subheading"), words, buttons);
    empty.setAlignment(Pos.CENTER);
    return Controls.styled(empty, "empty-state");
  }
}
