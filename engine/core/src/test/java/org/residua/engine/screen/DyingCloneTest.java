package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.assay.Normals;
import org.residua.engine.panel.Panel;
import org.residua.engine.phenotype.CellKind;
import org.residua.engine.phenotype.Opinion;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.PopulationRole;
import org.residua.fcs.EventTable;

/** Without a viability dye, a small or dim clone must not be dropped with the dead cells. */
class DyingCloneTest {
  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;
  private static final SimulatedSample TUBE =
      Tube.of(PANEL).withEvents(20_000).withClone(PlantedClone.of(7).withCells(300)).simulate(23);

  /** Beside 300 ordinary dead cells. */
  @ParameterizedTest
  @CsvSource({
    "80, 1, 0.3, 0, true",
    "80, 2, 0.3, 0, false",
    "80, 1, 0.03, 0, false",
    "25, 1, 0.3, 0, false",
    "80, 1, 0.3, 5000, false"
  })
  void onlyACompactPartOfTheDeadThatResemblesCllIsFlagged(
      int cells, double width, double score, int counted, boolean flagged) {
    Normals normals = Normals.own(Preparation.prepare(TUBE.table()));
    List<Peak> peaks = List.of(dead(normals, 300, 2.2, 0.05), dead(normals, cells, width, score));
    Group dead = new Group("Dead cells", PopulationRole.ARTEFACT, List.of(0, 1), peaks);
    assertThat(DyingClone.among(new Decision(List.of(dead), 0), normals, counted).isPresent())
        .isEqualTo(flagged);
  }

  private static Peak dead(Normals normals, int cells, double width, double score) {
    double[] spread = {width * normals.spread(0), width * normals.spread(1)};
    Sighting seen =
        new Sighting(new double[] {-0.7, 0.6}, spread, cells, 0.002, width, score, 0, 0, List.of());
    return new Peak(seen, new Opinion(new CellKind[0], new double[0], 0, -1), cells, 0);
  }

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
    assertThat(result.cllBelowLimit()).as("%s", result).isFalse();
  }
}
