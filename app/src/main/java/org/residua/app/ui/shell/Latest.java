package org.residua.app.ui.shell;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one request at a time and skips those that a newer one overtakes while they wait, so that a
 * drag or a burst of typing never builds a backlog.
 */
public final class Latest {
  private final Tasks tasks;
  private final String title;
  private boolean busy;
  private long generation;
  private @Nullable Runnable waiting;

  Latest(Tasks tasks, String title) {
    this.tasks = tasks;
    this.title = title;
  }

  /** Results arrive in the order of their requests, and the last request's always arrives. */
  public <T> void submit(Work<T> work, Consumer<T> done) {
    long asked = generation;
    waiting =
        () ->
            tasks
                .unlisted(
                    title,
                    work,
                    result -> {
                      if (asked == generation) {
                        done.accept(result);
                      }
                    })
                .active()
                .subscribe(this::next);
    if (!busy) {
      next();
    }
  }

  /** Forgets every request so far: none of their results will arrive. */
  public void discard() {
    generation++;
    waiting = null;
  }

  private void next() {
    Runnable request = waiting;
    waiting = null;
    busy = request != null;
    if (request != null) {
      request.run();
    }
  }
}
