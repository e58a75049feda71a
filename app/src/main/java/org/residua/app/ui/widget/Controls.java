package org.residua.app.ui.widget;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons, labels and rows in the product's style, each with a name for screen readers. */
public final class Controls {
  private Controls() {}

  public static Button button(String text, Runnable action) {
    Button button = new Button(text);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Button button(String text, Ikon icon, Runnable action) {
    Button button = button(text, action);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  /** The one button of a screen that moves the work on. */
  public static Button primary(String text, Ikon icon, Runnable action) {
    return styled(button(text, icon, action), Styles.ACCENT);
  }

  /** A button that shows only its icon, and its name as a tip. */
  public static Button iconButton(String name, Ikon icon, Runnable action) {
    return named(styled(button("", icon, action), Styles.BUTTON_ICON, Styles.FLAT, "quiet"), name);
  }

  public static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** A field for searching, which says what it searches while it is empty. */
  public static TextField search(String prompt) {
    CustomTextField field = new CustomTextField();
    field.setLeft(new FontIcon(Feather.SEARCH));
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.setPrefWidth(250);
    return field;
  }

  /** One line of text. Style classes: heading, subheading, strong, muted, caption, figure. */
  public static Label label(String text, String... styles) {
    return styled(new Label(text), styles);
  }

  /** Text that wraps, and is never cut short. */
  public static Label paragraph(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A word or two on a tinted pill. */
  public static Label chip(String text, Tone tone) {
    Label chip = label(text, "chip", tone.style());
    chip.setMinWidth(Region.USE_PREF_SIZE);
    return chip;
  }

  /** A tinted box with an icon, for something that the user should not miss. */
  public static Label callout(String text, Tone tone) {
    Label callout = paragraph(text, "callout", tone.style());
    callout.setGraphic(new FontIcon(tone.icon()));
    callout.setMaxWidth(Double.MAX_VALUE);
    return callout;
  }

  public static HBox row(Node... children) {
    HBox row = new HBox(8, children);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  public static VBox column(Node... children) {
    return new VBox(8, children);
  }

  /** A bordered panel; an empty title is left out. */
  public static VBox card(String title, Node... children) {
    VBox card = styled(column(children), "panel");
    if (!title.isEmpty()) {
      card.getChildren().addFirst(label(title, "subheading"));
    }
    return card;
  }

  /** Content that stays folded away until its title is clicked. */
  public static TitledPane disclosure(String title, Node content) {
    TitledPane pane = styled(new TitledPane(title, content), Styles.DENSE);
    pane.setAnimated(false);
    pane.setExpanded(false);
    return pane;
  }

  /** Settings that a lab's daily work never needs. */
  public static TitledPane expert(Node content) {
    return disclosure("Expert settings", content);
  }

  /** Pushes what follows it to the far end of a row or column. */
  public static Region spacer() {
    return grow(new Region());
  }

  /** Lets a node take the spare room of its row or column. */
  public static <T extends Node> T grow(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  public static <T extends Region> T width(T node, double width) {
    node.setMinWidth(width);
    node.setPrefWidth(width);
    node.setMaxWidth(width);
    return node;
  }

  /** Scrolls up and down when the content is taller than the room. */
  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = new ScrollPane(content);
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  public static <T extends Node> T styled(T node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  /** Gives a control a tip, and the same words to screen readers. */
  public static <T extends Control> T named(T control, String name) {
    control.setTooltip(new Tooltip(name));
    control.setAccessibleText(name);
    return control;
  }

  /** Shows a node, and gives it room, only while the condition holds. */
  public static <T extends Node> T when(ObservableValue<Boolean> condition, T node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
    return node;
  }
}
