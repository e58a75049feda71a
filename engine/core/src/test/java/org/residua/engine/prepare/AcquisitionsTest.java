package org.residua.engine.prepare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Fault;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Merge;

class AcquisitionsTest {
  private static final Tube TUBE = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(30_000);
  private static final EventTable FIRST = TUBE.simulate(1).table();

  private static int leukocytes(EventTable table) {
    return Preparation.prepare(table).gates().leukocytes().cardinality();
  }

  private static EventTable with(EventTable table, int channel, IntToDoubleFunction value) {
    float[] values = new float[table.events()];
    for (int event = 0; event < values.length; event++) {
      values[event] = (float) value.applyAsDouble(event);
    }
    return table.toBuilder().column(channel, values).build();
  }

  private static EventTable joined(EventTable second) {
    return Merge.of(List.of(Compensation.apply(FIRST), Compensation.apply(second)));
  }

  @Test
  void anAcquisitionThatWasStainedAndReadDifferentlyIsKeptAndAligned(@TempDir Path dir) {
    EventTable dim = TUBE.withEvents(12_000).withGain(-0.3).simulate(1).table();
    int side = Panel.of(dim).sideScatter().orElseThrow();
    EventTable second = with(dim, side, event -> 0.6 * dim.column(side)[event]);
    FcsWriter.write(joined(second), dir.resolve("both.fcs"));
    EventTable saved = EventFiles.read(dir.resolve("both.fcs"));
    assertThat(saved.keyword("$ORIGINALITY")).contains("DataModified");
    Normals normals = Normals.own(Preparation.prepare(FIRST));
    for (EventTable table : List.of(joined(second), saved)) {
      Sample sample = Preparation.prepare(table);
      assertThat(sample.flags()).isEmpty();
      assertThat(sample.gates().leukocytes().cardinality())
          .isCloseTo(leukocytes(FIRST) + leukocytes(second), withinPercentage(0.5));
      AlignedEvents events = AlignedEvents.of(sample, normals);
      List<double[]> levels =
          sample.runs().stream()
              .map(run -> events.medians(Columns.draw(run.lymphocytes().tCells(), 4000)))
              .toList();
      for (int axis : new int[] {1, normals.axes().indexOf("CD5"), normals.axes().indexOf("CD3")}) {
        assertThat(levels.getLast()[axis]).isCloseTo(levels.getFirst()[axis], within(0.2));
      }
    }
  }

  @Test
  void aStainThatFailedInOneAcquisitionIsNamed() {
    EventTable second = TUBE.withEvents(12_000).withFailedStain(Antigen.CD5).simulate(1).table();
    assertThat(Preparation.prepare(joined(second)).flags())
        .extracting(Flag::message)
        .contains("Acquisition 2: CD5 did not stain the T cells.");
  }

  @Test
  void aClippedStuckCoarseOrWrappedClockIsNoClog() {
    int clock = Panel.of(FIRST).time().orElseThrow();
    float[] time = FIRST.column(clock);
    float end = time[time.length - 1];
    for (IntToDoubleFunction written :
        List.<IntToDoubleFunction>of(
            e -> Math.min(time[e], 0.05 * end),
            e -> Math.min(time[e], 0.9 * end),
            e -> Math.max(time[e], 0.1 * end),
            e -> e > 9_100 && e < 12_900 ? time[9_100] : time[e],
            e -> Math.floor(25 * time[e] / end),
            e -> time[e] % (0.45 * end))) {
      assertThat(Preparation.prepare(with(FIRST, clock, written)).gates().stable().cardinality())
          .isEqualTo(FIRST.events());
    }
  }

  @Test
  void aClogIsStillFoundBehindAClippedClock() {
    EventTable clogged = TUBE.withFault(Fault.CLOG).simulate(5).table();
    int clock = Panel.of(clogged).time().orElseThrow();
    float[] time = clogged.column(clock);
    assertThat(Preparation.prepare(with(clogged, clock, e -> Math.min(time[e], time[99]))).flags())
        .extracting(Flag::kind)
        .containsExactly(Flag.Kind.FLOW_INTERRUPTED);
  }

  @Test
  void aGateThatCannotBeAppliedSaysWhy() {
    EventTable.Builder bare = FIRST.toBuilder();
    for (int channel = 0; channel < FIRST.channels().size(); channel++) {
      if (FIRST.channels().get(channel).name().matches("Time|.SC-[HW]")) {
        bare.describe(channel, new Channel("Unused " + channel, "", 1));
      }
    }
    Gates gates = Preparation.prepare(bare.build()).gates();
    assertThat(gates.steps(gates.leukocytes()))
        .extracting(Gates.Step::whyNot)
        .containsExactly(
            "Not applied: no time channel", "Not applied: no scatter height or width", "");
    int clock = Panel.of(FIRST).time().orElseThrow();
    assertThat(Preparation.prepare(with(FIRST, clock, _ -> 7)).gates().whyNot(Gates.STABLE))
        .isEqualTo("Not applied: the clock did not run");
  }
}
