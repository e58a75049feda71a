package org.residua.app.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;

/** The statement of use, the running tasks, and whatever the window adds at the right. */
final class StatusBar extends HBox {
  private final Shell shell;
  private final Button running;
  private final ProgressBar bar =
      Controls.width(Controls.styled(new ProgressBar(0), Styles.SMALL), 90);

  StatusBar(Shell shell) {
    this.shell = shell;
    Label statement = Controls.label("", "statement");
    statement.textProperty().bind(shell.statement().map(text -> text.replace('\n', ' ')));
    // Whatever else wants the room, the usual statement is never cut short.
    statement.setMinWidth(350);
    Tables.tipping(statement);
    running = Controls.styled(Controls.button("", this::listTasks), Styles.FLAT);
    bar.setMouseTransparent(true);
    running.setGraphic(bar);
    running.setMinWidth(0);
    running.setMaxWidth(420);
    running.setTooltip(new Tooltip("Show the running tasks"));
    ObservableList<Job> jobs = shell.tasks().listed();
    jobs.subscribe(this::follow);
    getStyleClass().add("status-strip");
    getChildren()
        .addAll(
            statement,
            Controls.spacer(),
            shell.notices().news(),
            Controls.when(Bindings.isNotEmpty(jobs), running));
    shell.status().setMinWidth(USE_PREF_SIZE);
    getChildren().add(shell.status());
  }

  void listTasks() {
    ObservableList<Job> jobs = shell.tasks().listed();
    VBox rows = new VBox(14);
    Runnable fill =
        () -> {
          rows.getChildren().setAll(jobs.stream().limit(5).map(JobView::new).toList());
          if (jobs.isEmpty() || jobs.size() > 5) {
            String rest =
                jobs.isEmpty() ? "Nothing is running." : "and " + (jobs.size() - 5) + " more";
            rows.getChildren().add(Controls.label(rest, "muted"));
          }
        };
    fill.run();
    Subscription following = jobs.subscribe(fill);
    Button all = Controls.button("Cancel all", shell.tasks()::stopAll);
    all.disableProperty().bind(Bindings.isEmpty(jobs));
    shell.sheet("Running tasks", rows).extra(all).onClose(following::unsubscribe).show();
  }

  private void follow() {
    List<Job> jobs = shell.tasks().listed();
    bar.progressProperty().unbind();
    if (!jobs.isEmpty()) {
      Job first = jobs.getFirst();
      bar.progressProperty().bind(first.fraction());
      running.setText(first.title() + (jobs.size() > 1 ? "  +" + (jobs.size() - 1) + " more" : ""));
    }
  }
}
