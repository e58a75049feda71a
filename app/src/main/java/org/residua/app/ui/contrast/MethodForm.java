package org.residua.app.ui.contrast;

import java.util.List;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.residua.app.ui.study.SettingField;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.latent.InverseGamma;
import org.residua.engine.contrast.sets.Pairing;

/** The method, and those of the settings that concern it. An empty field keeps its default. */
final class MethodForm {
  private static final ContrastSettings USUAL = ContrastSettings.of(Pairing.USUAL_METHOD);

  private final ObjectProperty<ContrastMethod> method = new SimpleObjectProperty<>(USUAL.method());
  private final VBox view = Controls.card("Method");
  private final CheckBox automaticAlpha = new CheckBox("Automatic alpha");

  /** In powers of ten. */
  private final Slider alpha = Controls.named(new Slider(-2, 3, 0), "Alpha");

  private final SettingField<Integer> dimensions =
      SettingField.whole("Dimensions of t", USUAL.dimensions());
  private final SettingField<Integer> shared = SettingField.whole("Shared dimensions", "automatic");
  private final SettingField<Double> penalty = SettingField.number("Penalty", "automatic");
  private final SettingField<Double> freedom =
      SettingField.number("Degrees of freedom", USUAL.degreesOfFreedom());
  private final SettingField<InverseGamma> noise = prior("Noise prior", USUAL.noisePrior());
  private final SettingField<InverseGamma> relevance =
      prior("Relevance prior", USUAL.relevancePrior());
  private final SettingField<Integer> steps = SettingField.whole("Training steps", USUAL.steps());
  private final Runnable changed;
  private boolean showing;

  /** Tells {@code slid} of every move of the slider, and {@code changed} of all else. */
  MethodForm(Runnable changed, Runnable slid) {
    this.changed = changed;
    var menu =
        Controls.named(
            Choices.menu(method, List.of(ContrastMethod.values()), ContrastMethod::title),
            "Method");
    menu.setMaxWidth(Double.MAX_VALUE);
    Label purpose = Controls.paragraph("", "caption");
    purpose.textProperty().bind(method.map(MethodForm::purpose));
    automaticAlpha.setSelected(true);
    automaticAlpha.setOnAction(_ -> changed.run());
    alpha.setBlockIncrement(0.1);
    alpha
        .valueProperty()
        .subscribe(
            () -> {
              if (!showing) {
                automaticAlpha.setSelected(false);
                slid.run();
              }
            });
    view.getChildren()
        .addAll(
            menu,
            purpose,
            Controls.when(
                method.map(ContrastMethod.CPCA::equals), Controls.column(alpha, automaticAlpha)));
    add(dimensions, MethodForm::isModel);
    add(shared, MethodForm::isModel);
    add(penalty, ContrastMethod.SPARSE::equals);
    add(freedom, ContrastMethod.ROBUST::equals);
    add(noise, ContrastMethod::isLinearModel);
    add(relevance, ContrastMethod.ARD::equals);
    add(steps, ContrastMethod.CVAE::equals);
    method.subscribe(changed);
  }

  Node view() {
    return view;
  }

  /** Throws {@link IllegalArgumentException}, with words for the user, if a field is wrong. */
  ContrastSettings settings() {
    return new ContrastSettings.Builder(method.get())
        .alpha(automaticAlpha.isSelected() ? null : Math.pow(10, alpha.getValue()))
        .dimensions(dimensions.value().orElse(null))
        .shared(shared.value().orElse(null))
        .penalty(penalty.value().orElse(null))
        .degreesOfFreedom(freedom.value().orElse(null))
        .noisePrior(noise.value().orElse(null))
        .relevancePrior(relevance.value().orElse(null))
        .steps(steps.value().orElse(null))
        .build();
  }

  /** Moves the slider to the alpha that a fit chose, without asking for another fit. */
  @SuppressWarnings("PMD.UnusedAssignment") // The slider's listener reads it.
  void showAlpha(double chosen) {
    if (automaticAlpha.isSelected()) {
      showing = true;
      alpha.setValue(Math.log10(chosen));
      showing = false;
    }
  }

  private void add(SettingField<?> setting, Predicate<ContrastMethod> concerns) {
    setting.onChange(changed);
    view.getChildren().add(Controls.when(method.map(concerns::test), setting.view()));
  }

  private static SettingField<InverseGamma> prior(String name, InverseGamma usual) {
    return new SettingField<>(
        name, usual.text(), InverseGamma::parse, "a shape and a scale above zero, such as 1, 0.1");
  }

  private static boolean isModel(ContrastMethod method) {
    return method.isLinearModel() || method == ContrastMethod.CVAE;
  }

  private static String purpose(ContrastMethod method) {
    return switch (method) {
      case PCA -> "Where the target varies most, whatever the background does.";
      case CPCA -> "A higher alpha takes away more of the background's variation.";
      case CLVM -> "Models what both sets share, and plots what is left in the target.";
      case ROBUST -> "Gives little weight to outlying rows and gross values.";
      case ARD -> "Finds for itself how many dimensions the sets share.";
      case SPARSE -> "Keeps only the markers that set the target apart.";
      case CVAE -> "Follows a curved background with neural networks.";
    };
  }
}
