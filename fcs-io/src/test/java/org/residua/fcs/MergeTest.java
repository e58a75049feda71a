package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  @TempDir Path dir;

  private EventTable saved(String name, EventTable.Builder table) {
    FcsWriter.write(table.build(), dir.resolve(name));
    return EventFiles.read(dir.resolve(name));
  }

  private static EventTable.Builder tube() {
    return EventTable.builder("tube")
        .channel("Time", "", new float[] {0, 2})
        .channel("PE-A", "CD5", new float[] {10, 20});
  }

  @Test
  void eventsKeepTheirOriginAndTimeRunsOn() {
    EventTable first = saved("a.fcs", tube());
    EventTable second =
        saved(
            "b.fcs",
            EventTable.builder("b")
                .channel("pe-a", "cd5", new float[] {30, 40, 50})
                .channel("Time", "", new float[] {1, 2, 5}));
    EventTable merged = Merge.of(List.of(first.rows(new int[] {1}), second));
    assertThat(merged.column(0)).containsExactly(2, 2, 3, 6);
    assertThat(merged.column(1)).containsExactly(20, 30, 40, 50);
    EventTable gated = merged.rows(new int[] {3, 0});
    assertThat(gated.origin(0)).isEqualTo(new Source.Row(second.sources().getFirst(), 2));
    assertThat(gated.origin(1)).isEqualTo(new Source.Row(first.sources().getFirst(), 1));
    assertThat(saved("merged.fcs", merged.toBuilder()).warnings())
        .extracting(FileWarning::message)
        .containsExactly("Merged from a.fcs (1 events), b.fcs (3 events).");
  }

  @Test
  void whatIsNotOneSampleIsRefused() {
    EventTable first = saved("a.fcs", tube().keyword("PATIENT ID", "1"));
    assertRefused(first, tube().keyword("PATIENT ID", "1"), "the same events");
    assertRefused(first, tube().keyword("PATIENT ID", "2"), "another patient");
    assertRefused(
        first, tube().describe(1, new Channel("PE-A", "CD3", 9)), "no channel \"PE-A CD5\"");
    assertRefused(first, tube().scale(ValueScale.display(1024)), "display-1024, not linear");
    assertRefused(
        first, tube().noSpillover(SpilloverStatus.ALREADY_APPLIED), "compensation differs");
  }

  @Test
  void aPartOverlapsItsWholeAndAnotherTubeDoesNot() {
    EventTable whole = SmallTables.stained(5_000, 1);
    EventTable early = whole.rows(IntStream.range(0, 4_000).toArray());
    EventTable late = whole.rows(IntStream.range(4_000, 5_000).toArray());
    assertThat(Overlap.between(whole, late)).isTrue();
    assertThat(Overlap.between(late, Merge.of(List.of(early, late)))).isTrue();
    assertThat(Overlap.between(early, late)).isFalse();
    assertThat(Overlap.between(whole, SmallTables.stained(5_000, 2))).isFalse();
  }

  private void assertRefused(EventTable first, EventTable.Builder second, String cause) {
    assertThatThrownBy(() -> Merge.of(List.of(first, saved("b.fcs", second))))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("b.fcs: ", cause);
  }
}
