package org.residua.app.workflow.screen;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.residua.engine.work.Progress;
import org.residua.fcs.OwnThread;

/**
 * Works on several files at once, since much of one file's work needs only one core, and hands back
 * the results in the files' order. Work starts at once. For one calling thread.
 */
public final class SideBySide<T> {
  /** A file's events, scores and plots take under this many times its size, and a report's room. */
  private static final long GROWTH = 8;

  private static final long REPORT_BYTES = 64L << 20;

  /** The work on one file. */
  @FunctionalInterface
  public interface FileWork<T> {
    T on(Path file, Turn turn, Progress progress);
  }

  /** A file's place in the order, for the one step that depends on the files before it. */
  public static final class Turn {
    private final CompletableFuture<?> earlier;
    private final CompletableFuture<Boolean> own = new CompletableFuture<>();

    private Turn(CompletableFuture<?> earlier) {
      this.earlier = earlier;
    }

    /** Takes the step once each earlier file has taken it, or has failed. */
    public <R> R take(Supplier<R> step) {
      earlier.join();
      try {
        return step.get();
      } finally {
        own.complete(true);
      }
    }
  }

  private record Started<T>(CompletableFuture<T> result, long bytes) {}

  private final List<Path> files;
  private final FileWork<T> work;
  private final Progress progress;
  private final int most;
  private final long room;
  private final Queue<Started<T>> started = new ArrayDeque<>();
  private CompletableFuture<?> turnsSoFar = CompletableFuture.completedFuture(true);
  private int begun;
  private volatile int awaited;

  /** With a file for each core and one more, as far as half of the memory allows. */
  public SideBySide(List<Path> files, Progress progress, FileWork<T> work) {
    this(
        files,
        progress,
        Runtime.getRuntime().availableProcessors() + 1,
        Runtime.getRuntime().maxMemory() / 2,
        work);
  }

  SideBySide(List<Path> files, Progress progress, int most, long room, FileWork<T> work) {
    this.files = List.copyOf(files);
    this.progress = progress;
    this.most = most;
    this.room = room;
    this.work = work;
    startMore();
  }

  /**
   * Waits for the next file's result.
   *
   * @throws java.util.concurrent.CompletionException if that file failed, which stops no other
   */
  public T next() {
    try {
      return started.element().result().join();
    } finally {
      started.remove();
      awaited = begun - started.size();
      startMore();
    }
  }

  private void startMore() {
    while (begun < files.size() && started.size() < most) {
      long bytes = REPORT_BYTES + GROWTH * files.get(begun).toFile().length();
      if (!started.isEmpty() && bytes + started.stream().mapToLong(Started::bytes).sum() > room) {
        return;
      }
      started.add(new Started<>(start(begun++), bytes));
    }
  }

  /** Only the file that is waited for tells its progress. */
  private CompletableFuture<T> start(int index) {
    Turn turn = new Turn(turnsSoFar);
    turnsSoFar = CompletableFuture.allOf(turnsSoFar, turn.own);
    Progress own =
        (stage, fraction) -> {
          if (index == awaited) {
            progress.report(stage, (index + fraction) / files.size());
          }
        };
    return OwnThread.supply(() -> work.on(files.get(index), turn, own))
        .whenComplete((_, _) -> turn.own.complete(true));
  }
}
