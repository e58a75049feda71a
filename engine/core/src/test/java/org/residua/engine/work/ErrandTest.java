package org.residua.engine.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.residua.fcs.BadFileException;

class ErrandTest {
  private final CompletableFuture<String> reading = new CompletableFuture<>();

  @Test
  void itReportsUntilTheWorkEnds() {
    assertThat(Errand.await(reading::join, () -> reading.complete("events"))).isEqualTo("events");
  }

  @Test
  void cancellingDoesNotWaitForTheWork() {
    Runnable cancel =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> Errand.await(reading::join, cancel))
        .isInstanceOf(CancellationException.class);
    assertThat(reading.complete("late")).isTrue();
  }

  @Test
  void aFailureArrivesAsItWasThrown() {
    BadFileException bad = new BadFileException("tube.fcs", "it is cut short");
    assertThatThrownBy(
            () ->
                Errand.await(
                    () -> {
                      throw bad;
                    },
                    () -> {}))
        .isSameAs(bad);
  }
}
