package org.residua.app.ui.shell;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one request at a time and skips those that a newer one overtakes while they wait, so that a
 * drag or a burst of typing never builds a backlog.
 */
public final class Latest {
  private final Tasks tasks;
  private final Notices notices;
  private final String title;
  private @Nullable Job running;
  private boolean failing;
  private long generation;
  private @Nullable Runnable waiting;

  Latest(Tasks tasks, Notices notices, String title) {
    this.tasks = tasks;
    this.notices = notices;
    this.title = title;
  }

  /** Results arrive in the order of their requests, and the last request's always arrives. */
  public <T> void submit(Work<T> work, Consumer<T> done) {
    submit(work, done, failure -> notices.failed(title, failure));
  }

  /** Like {@link #submit}, for work on a timer: only the first of a run of failures is told. */
  public <T> void poll(Work<T> work, Consumer<T> done) {
    submit(
        work,
        done.andThen(_ -> failing = false),
        failure -> {
          if (!failing) {
            notices.failed(title, failure);
          }
          failing = true;
        });
  }

  /** With a handler of failures in the place of the usual notice. */
  public <T> void submit(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    long asked = generation;
    waiting =
        () -> {
          Job job = tasks.unlisted(title, work, unlessDiscarded(asked, done));
          running = job;
          job.onFailure(unlessDiscarded(asked, failed));
          job.active().subscribe(this::next);
        };
    if (running == null) {
      next();
    }
  }

  /** Stops every request so far: none of their results will arrive. */
  public void discard() {
    generation++;
    waiting = null;
    if (running != null) {
      running.stop();
    }
  }

  private <T> Consumer<T> unlessDiscarded(long asked, Consumer<T> receiver) {
    return outcome -> {
      if (asked == generation) {
        receiver.accept(outcome);
      }
    };
  }

  private void next() {
    Runnable request = waiting;
    waiting = null;
    running = null;
    if (request != null) {
      request.run();
    }
  }
}
