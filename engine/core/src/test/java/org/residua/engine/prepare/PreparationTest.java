package org.residua.engine.prepare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.linear.Columns;
import org.residua.engine.screen.Ucsd;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.EventKind;
import org.residua.engine.simulate.Fault;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;

class PreparationTest {
  private static final Tube TUBE = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(60_000);

  @ParameterizedTest
  @EnumSource
  void aCleanTubeKeepsItsLeukocytesAndRaisesNoFlag(Condition condition) {
    for (Cocktail cocktail :
        new Cocktail[] {Cocktail.ERIC_CD22_CD3, Cocktail.ERIC_CD45, Cocktail.EXTENDED}) {
      SimulatedSample tube =
          Tube.of(cocktail).withEvents(60_000).withCondition(condition).simulate(3);
      Sample sample = Preparation.prepare(tube.table());
      assertThat(sample.gates().leukocytes().cardinality())
          .isCloseTo(tube.leukocytes(), withinPercentage(5));
      assertThat(sample.flags()).isEmpty();
    }
  }

  @Test
  void aHeavilyInvolvedTubeIsNotTakenForAPreGatedOne() {
    SimulatedSample tube = TUBE.withClone(PlantedClone.of(1).withFraction(0.95)).simulate(4);
    Sample sample = Preparation.prepare(tube.table());
    assertThat(sample.flags()).isEmpty();
    long kept = sample.gates().leukocytes().stream().filter(tube::isClone).count();
    assertThat(kept).isGreaterThan((long) (0.96 * tube.cloneCells()));
  }

  @ParameterizedTest
  @CsvSource({
    "CLOG, FLOW_INTERRUPTED",
    "BUBBLE, FLOW_INTERRUPTED",
    "MISSING_MATRIX, UNCOMPENSATED",
    "SINGULAR_MATRIX, UNCOMPENSATED",
    "IDENTITY_MATRIX, UNCOMPENSATED",
    "PRE_GATED, PRE_GATED"
  })
  void aFaultRaisesItsFlag(Fault fault, Flag.Kind kind) {
    assertThat(Preparation.prepare(TUBE.withFault(fault).simulate(5).table()).flags())
        .extracting(Flag::kind)
        .contains(kind);
  }

  @Test
  void airIsDroppedWithItsStretchOfTime() {
    SimulatedSample tube = TUBE.withFault(Fault.BUBBLE).simulate(6);
    Sample sample = Preparation.prepare(tube.table());
    assertThat(tube.count(EventKind.AIR)).isGreaterThan(300);
    assertThat(sample.gates().stable().stream().filter(e -> tube.population(e) == EventKind.AIR))
        .isEmpty();
    assertThat(sample.gates().stable().cardinality()).isGreaterThan(54_000);
  }

  @ParameterizedTest
  @EnumSource(names = {"CD3", "CD5", "CD43", "CD81"})
  void aMarkerMissingFromTheTCellsIsNamed(Antigen antigen) {
    assertThat(Preparation.prepare(TUBE.withFailedStain(antigen).simulate(7).table()).flags())
        .extracting(Flag::message)
        .contains(antigen.label() + " did not stain the T cells.");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 30, 999})
  void aTinyFileIsPreparedAndItsStepsAddUp(int events) {
    EventTable table = TUBE.withEvents(1000).simulate(8).table().rows(Columns.all(events));
    Gates gates = Preparation.prepare(table).gates();
    int lost = gates.steps(gates.leukocytes()).stream().mapToInt(Gates.Step::lost).sum();
    assertThat(lost + gates.leukocytes().cardinality()).isEqualTo(events);
  }

  /** Granulocytes with T cells stuck to them pile up at the top of these files' side scatter. */
  @Test
  void lymphocytesAreFoundInAnyPartOfTheRealFiles() {
    EventTable[] files = {
      Ucsd.read("7420"), Ucsd.read("8604"), Ucsd.read("batch2_11"), new Ucsd(1).dilution(0)
    };
    for (EventTable file : files) {
      for (int part = 0; part < 4; part++) {
        int own = part;
        int[] rows = IntStream.range(0, file.events()).filter(row -> row % 4 == own).toArray();
        Sample sample = Preparation.prepare(file.rows(rows));
        assertThat(sample.lymphocytes().side()).isBetween(330.0, 580.0);
        assertThat(sample.lymphocytes().forward()).isBetween(1400.0, 1950.0);
        // 8604 has only a handful of B cells, too few to show CD19 in each quarter.
        assertThat(sample.flags())
            .allMatch(
                flag -> flag.kind() == Flag.Kind.CD19_UNPROVEN && file.name().startsWith("8604"));
      }
      assertThat(Preparation.prepare(file).flags()).isEmpty();
    }
  }
}
