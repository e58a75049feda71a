package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Samples the FX thread's stack, and notes any file, database or model work that it finds there.
 */
final class FxWatch implements AutoCloseable {
  private static final Pattern HEAVY =
      Pattern.compile(
          "org\\.(jdbi|sqlite|apache\\.pdfbox)\\..*|org\\.residua\\.(engine\\.(compute\\.simd\\..*|model\\.(Trainer|Scorer)|screen\\.Screener|prepare\\.Preparation)"
              + "|fcs\\.(EventFiles|AtomicFile)|app\\.(records\\.FileStore|plot\\.Rasteriser))");

  private final Set<String> found = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();

  FxWatch() {
    Thread fx = Rig.ask(Thread::currentThread);
    sampler.scheduleWithFixedDelay(() -> look(fx.getStackTrace()), 0, 5, TimeUnit.MILLISECONDS);
  }

  private void look(StackTraceElement[] stack) {
    if (Stream.of(stack).anyMatch(frame -> HEAVY.matcher(frame.getClassName()).matches())) {
      found.add(
          Stream.of(stack)
              .filter(frame -> frame.getClassName().startsWith("org.residua"))
              .toList()
              .toString());
    }
  }

  @Override
  public void close() {
    sampler.shutdownNow();
    assertThat(found).as("work on the FX thread").isEmpty();
  }
}
