package org.residua.app.workflow.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.CaseState;
import org.residua.app.records.Purpose;
import org.residua.app.records.Store;
import org.residua.app.workflow.Failures;
import org.residua.engine.work.Progress;

/** The cases that wait to be screened. The queue is the store itself, so a crash loses none. */
public final class ScreeningQueue {
  /** A diagnostic sample guides the others, and a heavy tube may taint the next one run. */
  private static final Comparator<CaseRecord> ORDER =
      Comparator.comparing((CaseRecord each) -> each.identity().purpose() != Purpose.DIAGNOSIS)
          .thenComparing(each -> Objects.toString(each.acquisition().time(), ""));

  private final Store store;
  private final CaseWork cases;

  /** The revisions at which cases failed. They are tried again after a change, or a restart. */
  private final Map<Long, Long> failed = new HashMap<>();

  ScreeningQueue(Store store, CaseWork cases) {
    this.store = store;
    this.cases = cases;
  }

  /**
   * Screens until nothing waits, and tells the listener of each case as it is stored. A case that
   * cannot be screened gets its {@link CaseRecord#problem() problem} and stops no other.
   */
  public synchronized List<CaseRecord> runWaiting(
      Progress progress, Consumer<CaseRecord> listener) {
    List<CaseRecord> done = new ArrayList<>();
    for (List<CaseRecord> batch = waiting(); !batch.isEmpty(); batch = waiting()) {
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

  private List<CaseRecord> waiting() {
    return store.cases().unscreened().stream()
        .filter(each -> failed.getOrDefault(each.id(), -1L) != each.revision())
        .sorted(ORDER)
        .toList();
  }

  private CaseRecord screen(CaseRecord imported, Progress progress) {
    try {
      return cases.screen(imported, progress);
    } catch (RuntimeException | OutOfMemoryError e) {
      if (e instanceof CancellationException) {
        throw e;
      }
      CaseRecord stuck = store.cases().unscreenable(imported.id(), Failures.describe(e));
      failed.put(stuck.id(), stuck.revision());
      return stuck;
    }
  }
}
