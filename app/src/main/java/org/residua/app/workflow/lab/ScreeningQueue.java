package org.residua.app.workflow.lab;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.engine.work.Progress;

/** The cases that wait to be screened. The queue is the store itself, so a crash loses none. */
public final class ScreeningQueue {
  /** A diagnostic sample guides the others, and a heavy tube may taint the next one run. */
  private static final Comparator<CaseRecord> ORDER =
      Comparator.comparing((CaseRecord each) -> each.identity().purpose() != Purpose.DIAGNOSIS)
          .thenComparing(each -> Objects.toString(each.acquisition().time(), ""));

  private static final Duration FIRST_PAUSE = Duration.ofSeconds(15);

  private final Store store;
  private final CaseScreener screener;

  /** A case that failed is tried again when it changes, and otherwise ever less often. */
  private record Failure(long revision, Instant retry, Duration pause) {}

  private final Map<Long, Failure> failed = new HashMap<>();

  ScreeningQueue(Store store, CaseScreener screener) {
    this.store = store;
    this.screener = screener;
  }

  /**
   * Screens until nothing waits, and tells the listener of each case as it is stored. A case that
   * cannot be screened gets its {@link CaseRecord#problem() problem} and stops no other. An {@link
   * Refusal.Outage outage} is no case's problem: it is thrown, and they all go on waiting.
   */
  public synchronized List<CaseRecord> runWaiting(
      Progress progress, Consumer<CaseRecord> listener) {
    List<CaseRecord> done = new ArrayList<>();
    Instant start = Instant.now();
    for (List<CaseRecord> batch = waiting(start); !batch.isEmpty(); batch = waiting(start)) {
      for (int i = 0; i < batch.size(); i++) {
        CaseRecord now = store.cases().get(batch.get(i).id());
        if (now.state() == CaseState.IMPORTED) {
          done.add(screen(now, progress.part(i / (double) batch.size(), (i + 1.0) / batch.size())));
          listener.accept(done.getLast());
        }
      }
    }
    return done;
  }

  private List<CaseRecord> waiting(Instant now) {
    return store.cases().unscreened().stream()
        .filter(each -> due(each, now))
        .sorted(ORDER)
        .toList();
  }

  private boolean due(CaseRecord of, Instant now) {
    Failure last = failed.get(of.id());
    return last == null || last.revision() != of.revision() || now.isAfter(last.retry());
  }

  private CaseRecord screen(CaseRecord imported, Progress progress) {
    try {
      return screener.screen(imported, progress);
    } catch (RuntimeException | OutOfMemoryError e) {
      if (e instanceof CancellationException || e instanceof Refusal.Outage) {
        throw e;
      }
      CaseRecord stuck = store.cases().unscreenable(imported.id(), Failures.describe(e));
      Duration pause =
          Optional.ofNullable(failed.get(stuck.id()))
              .map(last -> last.pause().multipliedBy(2))
              .orElse(FIRST_PAUSE);
      failed.put(stuck.id(), new Failure(stuck.revision(), Instant.now().plus(pause), pause));
      return stuck;
    }
  }
}
