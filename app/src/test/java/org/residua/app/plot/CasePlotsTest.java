package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.Limits;
import org.residua.engine.screen.Screener;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

class CasePlotsTest {
  private static Analysis analysis;

  @BeforeAll
  static void screen() {
    Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withLeukocytes(20_000);
    EventTable table = tube.withClone(PlantedClone.of(3).withFraction(0.01)).simulate(3).table();
    analysis =
        Analysis.of(
            Screener.withoutModel(Preparation.prepare(table), Progress.NONE), Limits.DEFAULT);
  }

  @Test
  void theGridFollowsTheGatesDownToTheClone() {
    assertThat(CasePlots.of(analysis).grid(12))
        .map(plot -> plot.x().label().split(" ", -1)[0] + "/" + plot.y().label().split(" ", -1)[0])
        .startsWith("Time/SSC-A", "FSC-A/FSC-H", "FSC-A/SSC-A")
        .containsSubsequence(
            "CD19/SSC-A", "CD19/CD5", "CD20/CD5", "CD81/CD43", "CD79b/CD20", "CD3/CD19");
  }

  @Test
  void everyEventIsDrawnOnceAndTheCountedCellsLieOnTop() {
    BitSet added = analysis.tree().events(PopulationRole.T_CELLS).get(0, 200);
    Analysis edited = analysis.with(new Edit.AddCells(added));
    List<Dots> layers = CasePlots.of(edited).grid(1).getFirst().layers();
    int events = analysis.screening().sample().events();
    assertThat(layers.stream().flatMapToInt(dots -> dots.rows().stream()).sorted().toArray())
        .isEqualTo(IntStream.range(0, events).toArray());
    assertThat(layers.getLast().rows())
        .isEqualTo(edited.cll())
        .matches(cll -> cll.intersects(added));
  }

  @Test
  void coloursOffGiveNothingAway() {
    Layers plain = Layers.of(analysis, true).coloured(Colouring.OFF);
    assertThat(plain.dots(new float[0], new float[0], Scope.B_CELLS))
        .singleElement()
        .matches(dots -> dots.role() == Ink.OTHER && dots.rows().intersects(analysis.cll()));
    assertThat(plain.legend(Scope.ALL).keys()).isEmpty();
  }
}
