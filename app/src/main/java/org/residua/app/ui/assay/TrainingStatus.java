package org.residua.app.ui.assay;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.VBox;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.JobView;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;

/** How far a training has come, or why it failed, until the next one starts. */
final class TrainingStatus extends VBox {
  private final Shell shell;
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private final BooleanProperty failed = new SimpleBooleanProperty();

  TrainingStatus(Shell shell) {
    super(8);
    this.shell = shell;
    visibleProperty().bind(busy.or(failed));
    managedProperty().bind(visibleProperty());
  }

  ReadOnlyBooleanProperty busy() {
    return busy;
  }

  void follow(Job job) {
    failed.set(false);
    busy.bind(job.active());
    getChildren().setAll(List.of(new JobView(job)));
    job.onFailure(
        failure -> {
          getChildren().setAll(List.of(Controls.callout(Advice.on(failure), Tone.ALERT)));
          failed.set(true);
          if (getScene() == null) {
            shell.notices().failed(job.title(), failure);
          }
        });
  }
}
