package org.residua.app.ui.study;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import org.residua.app.ui.widget.Controls;

/** A labelled field whose default shows while it is empty. */
public final class SettingField<T> {
  private final String name;
  private final Function<String, T> parser;
  private final String wanted;
  private final TextField field = Controls.width(new TextField(), 104);

  /** Takes the text on Enter, and when the focus leaves. */
  private final TextFormatter<String> committed =
      new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, "");

  private final HBox view;

  /** {@code wanted} ends the sentence "It must be", for text that the parser refuses. */
  public SettingField(String name, Object usual, Function<String, T> parser, String wanted) {
    this.name = name;
    this.parser = parser;
    this.wanted = wanted;
    field.setPromptText(usual.toString());
    field.setAccessibleText(name);
    field.setTextFormatter(committed);
    view = Controls.row(Controls.label(name, "muted"), Controls.spacer(), field);
  }

  public static SettingField<Integer> whole(String name, Object usual) {
    return new SettingField<>(name, usual, Integer::valueOf, "a whole number");
  }

  public static SettingField<Double> number(String name, Object usual) {
    return new SettingField<>(
        name, usual, text -> Double.valueOf(text.replace(',', '.')), "a number");
  }

  public HBox view() {
    return view;
  }

  public void onChange(Runnable action) {
    committed.valueProperty().subscribe(action);
  }

  /**
   * What was typed; nothing if the field is empty or hidden.
   *
   * @throws IllegalArgumentException with words for the user
   */
  public Optional<T> value() {
    try {
      return Optional.of(field.getText().strip())
          .filter(text -> view.isVisible() && !text.isEmpty())
          .map(parser);
    } catch (IllegalArgumentException wrong) {
      throw new IllegalArgumentException(name + " must be " + wanted, wrong);
    }
  }
}
