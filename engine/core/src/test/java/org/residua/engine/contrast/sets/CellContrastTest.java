package org.residua.engine.contrast.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.contrast.Separation;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** Simulated residual disease at 0.02%, among normal B cells, against a model's controls. */
class CellContrastTest {
  private static final CellPopulation B_CELLS = CellPopulation.B_LINEAGE;

  /** A patient's B cells, with the calls wiped out, and which of them really are CLL. */
  private record Patient(DataSet cells, DataSet controls, boolean[] cll) {
    static Patient of(Cocktail cocktail, Condition condition, int events, long seed) {
      AssayModel model = TrainedAssays.small(cocktail);
      SimulatedSample sample =
          Tube.of(cocktail)
              .withEvents(events)
              .withCondition(condition)
              .withClone(PlantedClone.of(seed).withFraction(2e-4))
              .simulate(seed);
      DataSet set = CellSets.of("patient", TrainedAssays.screen(model, sample.table()), B_CELLS);
      int[] rows = set.origins().getFirst().kept();
      boolean[] cll = new boolean[rows.length];
      int found = 0;
      for (int i = 0; i < rows.length; i++) {
        cll[i] = sample.isClone(rows[i]);
        found += cll[i] ? 1 : 0;
      }
      assertThat(found).isGreaterThan(sample.cloneCells() * 8 / 10).isLessThan(rows.length / 10);
      DataSet blind =
          new DataSet(
              set.title(),
              set.names(),
              set.columns(),
              set.origins(),
              set.population(),
              new BitSet(),
              set.usualAxes());
      return new Patient(blind, CellSets.controls(model, B_CELLS), cll);
    }

    double neighbours(Pairing.Options options) {
      Pairing.Result result =
          Pairing.of(cells, controls, options)
              .fit(ContrastSettings.of(Pairing.USUAL_METHOD), Progress.NONE);
      return Separation.neighbours(result.fit().target(), cll);
    }
  }

  @Test
  void favouringNovelCellsSetsASmallCloneApart() {
    Patient patient = Patient.of(Cocktail.ERIC_CD22_CD3, Condition.REGENERATING, 300_000, 31);
    assertThat(patient.neighbours(Pairing.Options.USUAL)).isGreaterThanOrEqualTo(0.8);
    assertThat(patient.neighbours(new Pairing.Options(List.of(), Scaling.AUTOMATIC, false)))
        .isLessThan(0.8);
  }

  @Tag("acceptance")
  @ParameterizedTest
  @EnumSource(names = {"BLOOD", "MARROW", "REGENERATING"})
  void everyPanelSetsASmallCloneApart(Condition condition) {
    long seed = 500 + 10L * condition.ordinal();
    for (Cocktail cocktail :
        List.of(
            Cocktail.ERIC_CD22_CD3,
            Cocktail.ERIC_CD45,
            Cocktail.NO_CD20,
            Cocktail.NO_CD79B_CD81,
            Cocktail.EXTENDED)) {
      Patient patient = Patient.of(cocktail, condition, 500_000, ++seed);
      double share = patient.neighbours(Pairing.Options.USUAL);
      double equal = patient.neighbours(new Pairing.Options(List.of(), Scaling.AUTOMATIC, false));
      System.out.println("CLL neighbours: " + share + "; with equal weights: " + equal);
      assertThat(share).as(cocktail.name()).isGreaterThanOrEqualTo(0.8);
    }
  }
}
