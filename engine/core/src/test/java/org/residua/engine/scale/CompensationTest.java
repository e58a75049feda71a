package org.residua.engine.scale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Spillover;

class CompensationTest {
  /** 1,000 of the first dye and 200 of the second, with a quarter and a half spilling over. */
  private static final EventTable MIXED =
      EventTable.builder("mixed")
          .channel("PE-A", "", new float[] {450})
          .channel("FSC-A", "", new float[] {7})
          .channel("FITC-A", "", new float[] {1_100})
          .spillover(new Spillover(List.of(2, 0), new double[][] {{1, 0.25}, {0.5, 1}}))
          .build();

  @Test
  void givesBackWhatWasMixed() {
    EventTable unmixed = Compensation.apply(MIXED);
    assertThat(unmixed.column(2)[0]).isCloseTo(1_000, within(1e-3f));
    assertThat(unmixed.column(0)[0]).isCloseTo(200, within(1e-3f));
    assertThat(unmixed.column(1)).containsExactly(7);
  }

  @Test
  void isNeverAppliedTwiceEvenThroughAFile(@TempDir Path dir) {
    EventTable once = Compensation.apply(MIXED);
    FcsWriter.write(once, dir.resolve("once.fcs"));
    EventTable again = Compensation.apply(EventFiles.read(dir.resolve("once.fcs")));
    assertThat(again.column(2)).isEqualTo(once.column(2));
    assertThat(Compensation.apply(once)).isSameAs(once);
  }
}
