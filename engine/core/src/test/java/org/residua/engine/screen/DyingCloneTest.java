package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.panel.Panel;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;

/** Without a viability dye, a small or dim clone must not be dropped with the dead cells. */
class DyingCloneTest {
  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;
  private static final SimulatedSample TUBE =
      Tube.of(PANEL).withEvents(20_000).withClone(PlantedClone.of(7).withCells(300)).simulate(23);

  @ParameterizedTest
  @CsvSource({"0.7, 1, 1", "0.8, 1.9, 1", "1, 1, 0.35", "0.8, 1.9, 0.35", "0.7, 1.9, 0.4"})
  void itIsCountedOrShown(double forward, double side, double stain) {
    EventTable plain = TUBE.table();
    EventTable.Builder changed = plain.toBuilder();
    Panel.of(plain)
        .channels()
        .forEach(
            channel -> {
              double factor =
                  switch (channel.role()) {
                    case FSC_A, FSC_H -> forward;
                    case SSC_A, SSC_H -> side;
                    case MARKER -> stain;
                    default -> 1;
                  };
              float[] values = plain.column(channel.index()).clone();
              for (int event = 0; event < values.length; event++) {
                values[event] *= TUBE.isClone(event) ? (float) factor : 1;
              }
              changed.column(channel.index(), values);
            });
    MrdResult result = TrainedAssays.screen(TrainedAssays.small(PANEL), changed.build()).result();
    System.out.println("DBG " + result.category() + result.cllCells() + result.flags());
    assertThat(result.cllBelowLimit()).as("%s", result).isFalse();
  }
}
