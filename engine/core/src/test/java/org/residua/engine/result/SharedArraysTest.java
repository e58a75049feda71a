package org.residua.engine.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.prepare.Gates;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.DiagnosticClone;
import org.residua.engine.screen.Screener;
import org.residua.engine.screen.Screening;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** Values share their arrays and bit sets, so no stage may write to what it is given. */
class SharedArraysTest {
  @Test
  void eachStageLeavesItsInputAsItWas() {
    EventTable raw =
        Tube.of(Cocktail.ERIC_CD22_CD3)
            .withEvents(30_000)
            .withClone(PlantedClone.of(1).withCells(300))
            .simulate(1)
            .table();
    int asRead = hash(raw);
    Sample sample = Preparation.prepare(raw);
    int asPrepared = hash(sample);
    Screening screening;
    try (var screener =
        new Screener(TrainedAssays.small(Cocktail.ERIC_CD22_CD3), TrainedAssays.CPU)) {
      screening = screener.screen(sample, DiagnosticClone.NONE, Progress.NONE);
    }
    int asScreened = hash(screening);

    BitSet lasso = new BitSet();
    lasso.set(0, 10_000);
    Analysis automatic = Analysis.of(screening, Limits.DEFAULT, raw);
    MrdResult found = automatic.result();
    for (Edit edit :
        List.of(
            new Edit.AddCells(lasso),
            new Edit.RemoveCells(lasso),
            new Edit.MarkCells(lasso, PopulationRole.ARTEFACT),
            new Edit.IncludeLeukocytes(lasso),
            new Edit.ExcludeLeukocytes(lasso))) {
      assertThat(automatic.with(edit).result()).isNotEqualTo(found);
    }

    assertThat(lasso.stream())
        .containsExactlyElementsOf(IntStream.range(0, 10_000).boxed().toList());
    assertThat(hash(screening)).as("screening").isEqualTo(asScreened);
    assertThat(hash(sample)).as("sample").isEqualTo(asPrepared);
    assertThat(hash(raw)).as("file").isEqualTo(asRead);
  }

  private static int hash(EventTable table) {
    return Arrays.deepHashCode(
        IntStream.range(0, table.channels().size()).mapToObj(table::column).toArray());
  }

  private static int hash(Sample sample) {
    Gates gates = sample.gates();
    return List.of(
            hash(sample.table()),
            gates.stable(),
            gates.singlets(),
            gates.viable(),
            gates.leukocytes())
        .hashCode();
  }

  private static int hash(Screening screening) {
    return List.of(
            Arrays.hashCode(screening.score()),
            Arrays.hashCode(screening.probability()),
            screening.leukocytes(),
            screening.populations())
        .hashCode();
  }
}
