package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded bench days against a model of the truth. {@link BenchTruth.Harm} lists what is sought. */
class BenchDaysTest {
  @TempDir Path folder;

  @Test
  void thirtyDaysDoNoHarm() throws IOException {
    assertThat(live(30).done()).containsKeys("NEW_CASE", "SIGN", "refused");
  }

  @Test
  @Tag("acceptance")
  void thousandsOfDaysDoNoHarm() throws IOException {
    BenchTruth.Tally tally = live(Integer.getInteger("bench.days", 2000));
    assertThat(tally.done())
        .containsKeys(
            "JOINED",
            "SIGN_SEVERAL",
            "INTERPRET",
            "MOVE_ONE_TUBE",
            "MOVE",
            "RENAME",
            "AMEND",
            "MERGE",
            "OVERRULE",
            "VOID",
            "overtaken");
  }

  private BenchTruth.Tally live(int days) throws IOException {
    BenchTruth.Tally tally = new BenchTruth.Tally();
    long first = Long.getLong("bench.seed", 1);
    for (long seed = first; seed < first + days / BenchWeek.DAYS; seed++) {
      BenchWeek.live(folder.resolve("week " + seed), seed, tally);
    }
    System.out.println("Bench days: " + tally.done());
    assertThat(tally.harms().entrySet())
        .extracting(
            harm ->
                harm.getKey()
                    + " x"
                    + harm.getValue().size()
                    + ", first in "
                    + harm.getValue().getFirst())
        .isEmpty();
    return tally;
  }
}
