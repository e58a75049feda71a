package org.residua.app.ui.methods;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.ui.study.Setting;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.Settings;

/** The methods to run and their settings, which start as the paper's. */
final class MethodsForm {
  private static final Settings PAPER = Settings.PUBLISHED;

  private final Map<Method, CheckBox> methods = new EnumMap<>(Method.class);
  private final Setting<Integer> repeats = Setting.whole("Repeats", PAPER.repeats());
  private final Setting<Integer> steps = Setting.whole("Most steps", PAPER.steps());
  private final Setting<Integer> layers = Setting.whole("Gaussian layers", PAPER.layers());
  private final Setting<Double> beta = Setting.number("Beta", PAPER.beta());
  private final Setting<Integer> clusters = Setting.whole("Clusters", PAPER.clusters());
  private final Setting<Long> seed =
      new Setting<>("Seed", PAPER.seed(), Long::valueOf, "a whole number");
  private final ObjectProperty<Settings.Cooling> temperature =
      new SimpleObjectProperty<>(PAPER.temperature());

  Node methodsCard() {
    VBox card = Controls.card("Methods");
    for (Method method : Method.values()) {
      CheckBox box = new CheckBox(method.title());
      box.setSelected(true);
      methods.put(method, box);
      HBox row = Controls.row(box, Controls.spacer());
      if (method.labelUse() != Method.LabelUse.NONE) {
        row.getChildren()
            .add(
                Controls.named(
                    Controls.chip("sees labels", Tone.CAUTION),
                    "Sees labels: " + method.labelUse().words()));
      }
      card.getChildren().add(row);
    }
    card.getChildren().add(repeats.view());
    return card;
  }

  Node settingsCard() {
    var cooling = Choices.menu(temperature, List.of(Settings.Cooling.values()), MethodsForm::name);
    return Controls.card(
        "Settings",
        steps.view(),
        layers.view(),
        Controls.row(
            Controls.label("Temperature", "muted"),
            Controls.spacer(),
            Controls.width(Controls.named(cooling, "Temperature"), 124)),
        beta.view(),
        clusters.view(),
        seed.view());
  }

  /** Throws {@link IllegalArgumentException}, with words for the user, if a field is wrong. */
  Settings settings() {
    return new Settings(
        methods.entrySet().stream()
            .filter(each -> each.getValue().isSelected())
            .map(Map.Entry::getKey)
            .toList(),
        repeats.value().orElse(PAPER.repeats()),
        seed.value().orElse(PAPER.seed()),
        steps.value().orElse(PAPER.steps()),
        layers.value().orElse(PAPER.layers()),
        beta.value().orElse(PAPER.beta()),
        temperature.get(),
        clusters.value().orElse(PAPER.clusters()));
  }

  private static String name(Settings.Cooling cooling) {
    return switch (cooling) {
      case FIXED -> "Fixed";
      case ANNEALED -> "Annealed";
      case LEARNT -> "Learnt";
    };
  }
}
