package org.residua.app.ui.contrast;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.latent.InverseGamma;
import org.residua.engine.contrast.sets.Pairing;

/** The method, and those of the settings that concern it. An empty field keeps its default. */
final class MethodForm {
  private static final ContrastSettings USUAL = ContrastSettings.of(Pairing.USUAL_METHOD);
  private static final String AUTOMATIC = "automatic";

  private final ObjectProperty<ContrastMethod> method = new SimpleObjectProperty<>(USUAL.method());
  private final VBox view = Controls.column();
  private final CheckBox automaticAlpha = new CheckBox("Automatic alpha");

  /** In powers of ten. */
  private final Slider alpha = Controls.named(new Slider(-2, 3, 0), "Alpha");

  private final TextField dimensions;
  private final TextField shared;
  private final TextField penalty;
  private final TextField freedom;
  private final TextField noise;
  private final TextField relevance;
  private final TextField steps;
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
            only(ContrastMethod.CPCA::equals, Controls.column(alpha, automaticAlpha)));
    dimensions = field("Dimensions of t", USUAL.dimensions(), MethodForm::isModel);
    shared = field("Shared dimensions", AUTOMATIC, MethodForm::isModel);
    penalty = field("Penalty", AUTOMATIC, ContrastMethod.SPARSE::equals);
    freedom = field("Degrees of freedom", USUAL.degreesOfFreedom(), ContrastMethod.ROBUST::equals);
    noise = field("Noise prior", USUAL.noisePrior().text(), ContrastMethod::isLinearModel);
    relevance = field("Relevance prior", USUAL.relevancePrior().text(), ContrastMethod.ARD::equals);
    steps = field("Training steps", USUAL.steps(), ContrastMethod.CVAE::equals);
    method.subscribe(changed);
  }

  Node view() {
    return view;
  }

  ContrastMethod method() {
    return method.get();
  }

  /** Throws {@link IllegalArgumentException}, with words for the user, if a field is wrong. */
  ContrastSettings settings() {
    return new ContrastSettings.Builder(method.get())
        .alpha(automaticAlpha.isSelected() ? null : Math.pow(10, alpha.getValue()))
        .dimensions(read(dimensions, Integer::valueOf, "a whole number"))
        .shared(read(shared, Integer::valueOf, "a whole number"))
        .penalty(read(penalty, Double::valueOf, "a number, such as 0.2"))
        .degreesOfFreedom(read(freedom, Double::valueOf, "a number"))
        .noisePrior(
            read(noise, InverseGamma::parse, "a shape and a scale above zero, such as 1, 0.1"))
        .relevancePrior(read(relevance, InverseGamma::parse, "a shape and a scale above zero"))
        .steps(read(steps, Integer::valueOf, "a whole number"))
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

  private TextField field(String name, Object usual, Predicate<ContrastMethod> concerns) {
    TextField field = Controls.width(new TextField(), 104);
    field.setPromptText(usual.toString().toLowerCase(Locale.ROOT));
    field.setAccessibleText(name);
    // A formatter commits the text on Enter and when the focus leaves.
    var text = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, "");
    field.setTextFormatter(text);
    text.valueProperty().subscribe(changed);
    view.getChildren()
        .add(only(concerns, Controls.row(Controls.label(name, "muted"), Controls.spacer(), field)));
    return field;
  }

  private Node only(Predicate<ContrastMethod> concerns, Node node) {
    return Controls.when(method.map(concerns::test), node);
  }

  private static <T> @Nullable T read(TextField field, Function<String, T> parser, String wanted) {
    if (field.getText().isBlank() || !field.getParent().isVisible()) {
      return null;
    }
    try {
      return parser.apply(field.getText().strip());
    } catch (IllegalArgumentException wrong) {
      throw new IllegalArgumentException(field.getAccessibleText() + " must be " + wanted, wrong);
    }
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
