package org.residua.app.workflow.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.residua.engine.work.Progress;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SideBySideTest {
  private static final List<Path> FILES =
      IntStream.range(0, 6).mapToObj(n -> Path.of(Integer.toString(n))).toList();

  @Test
  void turnsAndResultsKeepTheOrderThoughLaterFilesAreReadyFirstAndOneFails() {
    List<CompletableFuture<Boolean>> ready =
        FILES.stream().map(_ -> new CompletableFuture<Boolean>()).toList();
    List<Integer> turns = new ArrayList<>();
    var batch =
        new SideBySide<>(
            FILES,
            Progress.NONE,
            FILES.size(),
            Long.MAX_VALUE,
            (file, turn, _) -> {
              int n = FILES.indexOf(file);
              ready.stream().skip(n + 1L).forEach(CompletableFuture::join);
              ready.get(n).complete(true);
              if (n == 2) {
                throw new IllegalStateException("unreadable");
              }
              turn.take(() -> turns.add(n));
              return n;
            });
    assertThat(List.of(batch.next(), batch.next())).containsExactly(0, 1);
    assertThatThrownBy(batch::next).hasRootCauseMessage("unreadable");
    assertThat(List.of(batch.next(), batch.next(), batch.next())).containsExactly(3, 4, 5);
    assertThat(turns).containsExactly(0, 1, 3, 4, 5);
  }

  @Test
  void filesTooLargeToShareTheMemoryGoOneAtATime() {
    List<Double> told = new CopyOnWriteArrayList<>();
    var batch =
        new SideBySide<>(
            FILES,
            (_, fraction) -> told.add(fraction),
            FILES.size(),
            1,
            (file, _, progress) -> {
              progress.report("Screening", 1);
              return file;
            });
    FILES.forEach(file -> assertThat(batch.next()).isEqualTo(file));
    // Only the file that is waited for tells its progress.
    assertThat(told).containsExactly(1 / 6.0, 2 / 6.0, 3 / 6.0, 4 / 6.0, 5 / 6.0, 1.0);
  }
}
