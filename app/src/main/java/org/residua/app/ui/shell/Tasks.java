package org.residua.app.ui.shell;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * Runs work away from the FX thread and brings its result, or its failure, back. Every method is
 * called on the FX thread. A title is a phrase such as "Screening tube.fcs".
 */
public final class Tasks {
  private final Executor threads;
  private final Notices notices;
  private final Executor longWork;
  private final Executor shortWork;
  private final ObservableList<Job> listed = FXCollections.observableArrayList();
  private final ReadOnlyIntegerWrapper pending = new ReadOnlyIntegerWrapper();

  Tasks(Executor threads, Notices notices) {
    this.threads = threads;
    this.notices = notices;
    longWork = new InTurn();
    shortWork = new InTurn();
  }

  /** Long work, which the user sees in the task list and can cancel. One runs at a time. */
  public <T> Job queue(String title, Work<T> work, Consumer<T> done) {
    return list(start(longWork, title, work, done));
  }

  /** Like {@link #queue}, for work that the user is waiting on: it starts at once. */
  public <T> Job run(String title, Work<T> work, Consumer<T> done) {
    return list(start(threads, title, work, done));
  }

  /**
   * Short work such as a query or a save. It runs in order, and finishes before the window closes.
   */
  public <T> Job quick(String title, Work<T> work, Consumer<T> done) {
    return start(shortWork, title, work, done);
  }

  /** A lane for work of which only the newest request matters. */
  public Latest latest(String title) {
    return new Latest(this, notices, title);
  }

  /** The jobs that the task list shows. */
  public ObservableList<Job> listed() {
    return listed;
  }

  /** How many jobs of any kind have not ended. */
  public ReadOnlyIntegerProperty pending() {
    return pending.getReadOnlyProperty();
  }

  public void stopAll() {
    List.copyOf(listed).reversed().forEach(Job::stop);
  }

  /** Stops all long work, also any that starts meanwhile, and goes on when every job has ended. */
  public void drain(Runnable then) {
    stopAll();
    if (pending.get() == 0) {
      then.run();
    } else {
      pending.addListener(
          new InvalidationListener() {
            @Override
            public void invalidated(Observable count) {
              count.removeListener(this);
              Platform.runLater(() -> drain(then));
            }
          });
    }
  }

  <T> Job unlisted(String title, Work<T> work, Consumer<T> done) {
    return start(threads, title, work, done);
  }

  private <T> Job start(Executor executor, String title, Work<T> work, Consumer<T> done) {
    Job job = new Job(title, work, done, failure -> notices.failed(title, failure));
    pending.set(pending.get() + 1);
    // Later, so that work which this job's end starts is counted first.
    job.active().subscribe(() -> Platform.runLater(() -> pending.set(pending.get() - 1)));
    // Later, so that the caller can attach handlers even when the executor runs work inline.
    Platform.runLater(() -> job.startOn(executor));
    return job;
  }

  private Job list(Job job) {
    listed.add(job);
    job.active().subscribe(() -> listed.remove(job));
    return job;
  }

  /** Runs jobs one after another. A job keeps its own failure, so the chain never breaks. */
  private final class InTurn implements Executor {
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    @Override
    public void execute(Runnable job) {
      last = last.thenRunAsync(job, threads);
    }
  }
}
