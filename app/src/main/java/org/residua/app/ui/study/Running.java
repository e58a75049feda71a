package org.residua.app.ui.study;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.JobView;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;

/** A screen's one long job. A new one takes the old one's place, and nothing of that arrives. */
public final class Running {
  private final Tasks tasks;
  private final ObjectProperty<Optional<Job>> job = new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty problem = new SimpleStringProperty("");
  private int generation;

  public Running(Tasks tasks) {
    this.tasks = tasks;
  }

  /**
   * Starts the work that {@code plan} makes from the screen's fields, or shows why it refuses to.
   * The plan is given an executor through which the work can show its results so far.
   */
  public <T> void start(String title, Function<Executor, Work<T>> plan, Consumer<T> done) {
    stop();
    int asked = generation;
    Work<T> work;
    try {
      work = plan.apply(update -> Platform.runLater(() -> ifCurrent(asked, update)));
    } catch (IllegalArgumentException wrong) {
      problem.set(Advice.on(wrong));
      return;
    }
    Job started =
        tasks.run(title, work, result -> ifCurrent(asked, () -> done.accept(result))).harmless();
    started.onFailure(failure -> ifCurrent(asked, () -> problem.set(Advice.on(failure))));
    started.active().subscribe(() -> ifCurrent(asked, () -> job.set(Optional.empty())));
    job.set(Optional.of(started));
  }

  /** Cancels the job, if there is one, and forgets any failure. */
  public void stop() {
    generation++;
    job.get().ifPresent(Job::stop);
    job.set(Optional.empty());
    problem.set("");
  }

  public ObservableValue<Boolean> busy() {
    return job.map(Optional::isPresent);
  }

  /** Neither at work nor showing a failure. */
  public ObservableValue<Boolean> idle() {
    return problem.isEmpty().and(job.isEqualTo(Optional.empty()));
  }

  /** The job's progress and Cancel button, or its failure. It takes no room without either. */
  public Node view() {
    VBox progress = Controls.column();
    job.subscribe(now -> progress.getChildren().setAll(now.map(JobView::new).stream().toList()));
    Label failure = Controls.callout("", Tone.ALERT);
    failure.textProperty().bind(problem);
    return Controls.when(
        idle().map(quiet -> !quiet),
        Controls.column(
            Controls.when(problem.isNotEmpty(), failure), Controls.when(busy(), progress)));
  }

  private void ifCurrent(int asked, Runnable action) {
    if (asked == generation) {
      action.run();
    }
  }
}
