package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.result.Category;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** A doubtful channel holds a panel's cases back until one answer settles them all. */
class ChannelQuestionTest {
  @TempDir Path folder;

  private CaseRecord take(Lab lab, Staff staff, int seed) {
    EventTable tube = Tubes.named(200, "P" + seed, "A" + seed).simulate(seed).table();
    Path file = folder.resolve(seed + ".fcs");
    FcsWriter.write(
        tube.toBuilder()
            .channel(
                "BUV737-A",
                "CD19",
                tube.column(tube.spillover().orElseThrow().channels().getFirst()))
            .build(),
        file);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    return lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst();
  }

  @Test
  void oneAnswerServesWaitingAndLaterCases() {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      Staff staff = Staff.of(lab.store());
      Tubes.equip(lab, staff);
      CaseRecord first = take(lab, staff, 1);
      CaseRecord second = take(lab, staff, 2);
      assertThat(second.result().orElseThrow().category()).isEqualTo(Category.NEEDS_REVIEW);
      assertThat(second.result().orElseThrow().flags())
          .anyMatch(flag -> flag.message().contains("each claim to be CD19"));

      Recipe answer =
          Recipe.PLAIN.withChannels(new ChannelMap(Map.of("buv737-a :: cd19", "Unused")));
      OpenCase answered =
          lab.cases().rescreen(staff.technician(), first, answer, Optional.empty(), Progress.NONE);
      List<CaseRecord> again = lab.screening().runWaiting(Progress.NONE, _ -> {});
      assertThat(again).extracting(CaseRecord::id).containsExactly(second.id());
      assertThat(List.of(answered.record(), again.getFirst(), take(lab, staff, 3)))
          .extracting(each -> each.result().orElseThrow().category())
          .containsOnly(Category.DETECTED);
    }
  }
}
