package org.residua.app.ui.assay;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.residua.app.report.ModelWording;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.engine.compute.Devices;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.train.TrainingPoint;

/** The choices in training that a lab seldom needs. */
final class ExpertSettings {
  private final ObjectProperty<String> device = new SimpleObjectProperty<>(Devices.AUTO);
  private final ObjectProperty<Boolean> published = new SimpleObjectProperty<>(false);
  private final ObjectProperty<Integer> steps =
      new SimpleObjectProperty<>(TrainingOptions.DEFAULT.mostSteps());

  Node view() {
    int usual = TrainingOptions.DEFAULT.mostSteps();
    return Controls.expert(
        new Form()
            .field("Train on", Choices.menu(device, Devices.NAMES, ModelWording::processor))
            .field(
                "Network",
                Choices.menu(
                    published,
                    List.of(false, true),
                    full -> full ? "As published (slower, no better)" : "Compact"))
            .field(
                "Length",
                Choices.menu(
                    steps,
                    List.of(usual, usual / 3),
                    most -> most == usual ? "Full" : "A quick trial, with a rougher check")));
  }

  /**
   * The choices as they stand now. Ask for the run away from the FX thread, as it opens a device.
   */
  Supplier<TrainingRun> run(Consumer<TrainingPoint> curves) {
    String chosen = device.get();
    TrainingOptions usual = TrainingOptions.DEFAULT.withMostSteps(steps.get());
    TrainingOptions options = published.get() ? usual.withPublishedNetwork() : usual;
    return () -> new TrainingRun(Devices.open(chosen), options, curves);
  }
}
