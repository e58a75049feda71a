package org.residua.engine.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.fcs.EventTable;

class AnalysisTest {
  private static final int EVENTS = 1000;

  /** Events 0 to 899 are leukocytes; the clone is 870 to 909, so ten of it lie outside them. */
  private final Analysis automatic =
      Analysis.of(
          new Screening(
              Preparation.prepare(
                  EventTable.builder("a").channel("FL1", "", new float[EVENTS]).build()),
              Optional.empty(),
              new float[EVENTS],
              new float[EVENTS],
              span(0, 900),
              List.of(new FoundPopulation(FoundPopulation.CLL, PopulationRole.CLL, span(870, 910))),
              Optional.empty(),
              List.of()),
          Limits.DEFAULT);

  @Test
  void cllCellsPassTheSameGatesAsTheDenominator() {
    assertThat(automatic.result().cllCells()).isEqualTo(30);
    MrdResult widened = automatic.with(new Edit.IncludeLeukocytes(span(900, 950))).result();
    assertThat(List.of(widened.cllCells(), widened.leukocytes())).containsExactly(40, 950);
    MrdResult narrowed = automatic.with(new Edit.ExcludeLeukocytes(span(880, 900))).result();
    assertThat(List.of(narrowed.cllCells(), narrowed.leukocytes())).containsExactly(10, 880);
  }

  @Test
  void editsApplyInOrderAndLeaveTheAutomaticResult() {
    Analysis edited =
        automatic.with(new Edit.AddCells(span(0, 40))).with(new Edit.RemoveCells(span(30, 875)));
    assertThat(edited.result().cllCells()).isEqualTo(55);
    assertThat(edited.result().category()).isEqualTo(Category.DETECTED);
    assertThat(edited.automatic().result()).isEqualTo(automatic.result());
  }

  @Test
  void anOverrideLapsesWhenTheCellsChange() {
    Analysis overridden = automatic.with(new Edit.SetCategory(Category.NOT_EVALUABLE, "Clotted"));
    assertThat(overridden.result().category()).isEqualTo(Category.NOT_EVALUABLE);
    assertThat(overridden.with(new Edit.AddCells(span(0, 40))).result().overridden()).isFalse();
  }

  @Test
  void anOverrideNeedsAReasonAndMustFitTheCounts() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Edit.SetCategory(Category.NEEDS_REVIEW, " "));
    Analysis emptied = automatic.with(new Edit.RemoveCells(span(0, EVENTS)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> emptied.with(new Edit.SetCategory(Category.NOT_DETECTED, "Looks clear")))
        .withMessageContaining("Insufficient cells");
  }

  private static BitSet span(int from, int to) {
    BitSet events = new BitSet();
    events.set(from, to);
    return events;
  }
}
