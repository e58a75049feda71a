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
import org.residua.app.ui.study.SettingField;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Method;

/** The methods to run and their settings, which start as the paper's. */
final class MethodsForm {
  private static final ExperimentOptions PAPER = ExperimentOptions.PUBLISHED;

  private final Map<Method, CheckBox> methods = new EnumMap<>(Method.class);
  private final SettingField<Integer> repeats = SettingField.whole("Repeats", PAPER.repeats());
  private final SettingField<Integer> steps = SettingField.whole("Most steps", PAPER.steps());
  private final SettingField<Integer> layers =
      SettingField.whole("Gaussian layers", PAPER.layers());
  private final SettingField<Double> beta = SettingField.number("Beta", PAPER.beta());
  private final SettingField<Integer> clusters = SettingField.whole("Clusters", PAPER.clusters());
  private final SettingField<Long> seed =
      new SettingField<>("Seed", PAPER.seed(), Long::valueOf, "a whole number");
  private final ObjectProperty<ExperimentOptions.Cooling> temperature =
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
    var cooling =
        Choices.menu(temperature, List.of(ExperimentOptions.Cooling.values()), MethodsForm::name);
    return Controls.expert(
        Controls.column(
            steps.view(),
            layers.view(),
            Controls.row(
                Controls.label("Temperature", "muted"),
                Controls.spacer(),
                Controls.width(Controls.named(cooling, "Temperature"), 124)),
            beta.view(),
            clusters.view(),
            seed.view()));
  }

  /** Throws {@link IllegalArgumentException}, with words for the user, if a field is wrong. */
  ExperimentOptions settings() {
    return new ExperimentOptions(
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

  private static String name(ExperimentOptions.Cooling cooling) {
    return switch (cooling) {
      case FIXED -> "Fixed";
      case ANNEALED -> "Annealed";
      case LEARNT -> "Learnt";
    };
  }
}
