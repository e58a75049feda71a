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
  private final VBox expert = Controls.column();
  private final CheckBox automaticAlpha = new CheckBox("Choose the strength (alpha) for me");

  /** In powers of ten. */
  private final Slider alpha = Controls.named(new Slider(-2, 3, 0), "Strength");

  private final SettingField<Integer> dimensions =
      SettingField.whole("Target's dimensions", USUAL.dimensions());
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

  /**
   * Tells {@code slid} of every move of the slider, and {@code changed} of all else.
   *
   * @param pairing the expert settings that every method has
   */
  MethodForm(Runnable changed, Runnable slid, Node pairing) {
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
                method.map(ContrastMethod.CPCA::equals), Controls.column(alpha, automaticAlpha)),
            Controls.expert(expert));
    Label published = Controls.paragraph("", "caption");
    published.textProperty().bind(method.map(each -> "Published as " + published(each) + "."));
    expert.getChildren().addAll(published, pairing);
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
    expert.getChildren().add(Controls.when(method.map(concerns::test), setting.view()));
  }

  private static SettingField<InverseGamma> prior(String name, InverseGamma usual) {
    return new SettingField<>(
        name, usual.text(), InverseGamma::parse, "a shape and a scale above zero, such as 1, 0.1");
  }

  private static boolean isModel(ContrastMethod method) {
    return method.isLinearModel() || method == ContrastMethod.CVAE;
  }

  private static String published(ContrastMethod method) {
    return switch (method) {
      case PCA -> "principal component analysis";
      case CPCA -> "contrastive PCA";
      case CLVM -> "the contrastive latent variable model (cLVM)";
      case ROBUST -> "the robust cLVM";
      case ARD -> "the cLVM with automatic relevance determination";
      case SPARSE -> "the sparse cLVM";
      case CVAE -> "the contrastive variational autoencoder";
    };
  }

  private static String purpose(ContrastMethod method) {
    return switch (method) {
      case PCA -> "Where the target varies most, whatever the background does.";
      case CPCA -> "The further right, the more it takes away of the background's variation.";
      case CLVM -> "Models what both sets share, and plots what is left in the target.";
      case ROBUST -> "Gives little weight to outlying rows and gross values.";
      case ARD -> "Works out for itself how much the two sets have in common.";
      case SPARSE -> "Keeps only the markers that set the target apart.";
      case CVAE -> "Can follow a background whose cells lie along a curve.";
    };
  }
}
