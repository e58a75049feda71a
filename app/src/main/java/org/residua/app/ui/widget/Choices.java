package org.residua.app.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Controls that choose one of a few values and keep a property in step. */
public final class Choices {
  private Choices() {}

  /** Joined buttons, of which exactly one is down. */
  public static <T> HBox segments(Property<T> chosen, List<T> values, Function<T, String> name) {
    return joined(chosen, values, value -> new ToggleButton(name.apply(value)));
  }

  /** Joined buttons that show icons, with their names as tips. */
  public static <T> HBox icons(
      Property<T> chosen, List<T> values, Function<T, String> name, Function<T, Ikon> icon) {
    return joined(
        chosen,
        values,
        value -> {
          var button = new ToggleButton("", new FontIcon(icon.apply(value)));
          return Controls.named(Controls.styled(button, Styles.BUTTON_ICON), name.apply(value));
        });
  }

  public static <T> ComboBox<T> menu(Property<T> chosen, List<T> values, Function<T, String> name) {
    ComboBox<T> menu = new ComboBox<>(FXCollections.observableArrayList(values));
    menu.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T value) {
            return value == null ? "" : name.apply(value);
          }

          @Override
          public T fromString(String text) {
            return menu.getValue();
          }
        });
    menu.setVisibleRowCount(16);
    menu.valueProperty().bindBidirectional(chosen);
    return menu;
  }

  /** A button that stays down while the property is true. */
  public static ToggleButton toggle(String text, Property<Boolean> on) {
    ToggleButton button = new ToggleButton(text);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.selectedProperty().bindBidirectional(on);
    return button;
  }

  private static <T> HBox joined(
      Property<T> chosen, List<T> values, Function<T, ToggleButton> make) {
    HBox row = Controls.styled(new HBox(), "segments");
    row.setAlignment(Pos.CENTER_LEFT);
    for (int i = 0; i < values.size(); i++) {
      T value = values.get(i);
      ToggleButton button = make.apply(value);
      boolean last = i == values.size() - 1;
      if (values.size() > 1) {
        Controls.styled(
            button, i == 0 ? Styles.LEFT_PILL : last ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      }
      button.setMnemonicParsing(false);
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setOnAction(
          _ -> {
            chosen.setValue(value);
            button.setSelected(true);
          });
      chosen.subscribe(now -> button.setSelected(value.equals(now)));
      row.getChildren().add(button);
    }
    return row;
  }
}
