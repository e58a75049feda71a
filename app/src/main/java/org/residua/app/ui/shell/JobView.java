package org.residua.app.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.ui.widget.Controls;

/** A job's title, stage and progress, with a button that cancels it. */
public final class JobView extends HBox {
  public JobView(Job job) {
    Label stage = Controls.label("", "caption");
    stage.textProperty().bind(job.stage());
    ProgressBar bar = Controls.styled(new ProgressBar(), Styles.SMALL);
    bar.progressProperty().bind(job.fraction());
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setAccessibleText(job.title());
    VBox words = new VBox(4, Controls.label(job.title(), "strong"), bar, stage);
    words.setMinWidth(0);
    setSpacing(12);
    setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(Controls.grow(words), Controls.button("Cancel", job::stop));
  }

  /** At a size that suits the middle of a screen. */
  public static JobView centred(Job job) {
    JobView view = Controls.width(new JobView(job), 420);
    view.setMaxHeight(USE_PREF_SIZE);
    return view;
  }
}
