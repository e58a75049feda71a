package org.residua.app.ui.shell;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import org.residua.engine.work.Progress;

/** One piece of {@link Work} as the window sees it: its title, stage, progress and end. */
public final class Job {
  private final String title;
  private final Task<?> task;
  private final ReadOnlyBooleanWrapper active = new ReadOnlyBooleanWrapper(true);
  private Consumer<Throwable> onFailure;
  private final ReadOnlyBooleanWrapper stopped = new ReadOnlyBooleanWrapper();
  private volatile boolean stopping;

  /** Taken by the thread that starts the work, or by a stop that comes first. */
  private final AtomicBoolean claimed = new AtomicBoolean();

  private boolean harmless;

  <T> Job(String title, Work<T> work, Consumer<T> done, Consumer<Throwable> onFailure) {
    this.title = title;
    this.onFailure = onFailure;
    Task<T> wrapped =
        new Task<>() {
          @Override
          protected T call() throws IOException {
            if (claimed.getAndSet(true)) {
              throw new CancellationException();
            }
            Progress progress =
                (stage, fraction) -> {
                  if (stopping) {
                    throw new CancellationException();
                  }
                  updateMessage(stage);
                  updateProgress(fraction, 1);
                };
            progress.report("Starting", 0);
            return work.run(progress);
          }
        };
    wrapped.setOnSucceeded(_ -> end(() -> done.accept(wrapped.getValue())));
    wrapped.setOnFailed(_ -> end(() -> failed(wrapped.getException())));
    wrapped.setOnCancelled(_ -> active.set(false));
    task = wrapped;
  }

  public String title() {
    return title;
  }

  public ObservableValue<String> stage() {
    return stopped.flatMap(
        asked ->
            task.messageProperty()
                .map(stage -> asked ? "Stopping" : stage.isEmpty() ? "Waiting" : stage));
  }

  /** How much is finished, from 0 to 1. */
  public ObservableValue<Double> fraction() {
    return task.progressProperty().map(done -> Math.max(0, done.doubleValue()));
  }

  /** True until the work has ended, in whatever way. */
  public ReadOnlyBooleanProperty active() {
    return active.getReadOnlyProperty();
  }

  /**
   * Asks the work to end at its next report. The thread is not interrupted, which would close any
   * file that it is writing.
   */
  public void stop() {
    stopping = true;
    stopped.set(true);
    if (!claimed.getAndSet(true) || harmless) {
      task.cancel(false);
    }
  }

  /**
   * Marks work that stores nothing. Stopping then ends the job at once, and leaves its thread to
   * wind down unseen.
   */
  public Job harmless() {
    harmless = true;
    return this;
  }

  /** Handles a failure in place of the usual notice. */
  public void onFailure(Consumer<Throwable> handler) {
    onFailure = handler;
  }

  void startOn(Executor executor) {
    executor.execute(task);
  }

  private void failed(Throwable failure) {
    if (!(failure instanceof CancellationException)) {
      onFailure.accept(failure);
    }
  }

  private void end(Runnable outcome) {
    try {
      outcome.run();
    } finally {
      active.set(false);
    }
  }
}
