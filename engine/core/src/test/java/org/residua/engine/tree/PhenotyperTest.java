package org.residua.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.residua.engine.assay.Axes;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.PlantedTube;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;

class PhenotyperTest {
  private static SimulatedSample tube(PlantedClone clone, int seed) {
    return Tube.of(Cocktail.EXTENDED)
        .withLeukocytes(15_000)
        .withGain(0.15 * (seed % 3 - 1))
        .withClone(clone.withCells(400))
        .simulate(seed);
  }

  private static Immunophenotype ofCll(Analysis analysis) {
    return analysis.tree().phenotype(analysis.tree().with(PopulationRole.CLL).getFirst());
  }

  @Test
  void plantedPhenotypesComeBackInWordsAtAnyGain() {
    for (int seed = 1; seed <= 6; seed++) {
      assertThat(
              ofCll(PlantedTube.of(tube(PlantedClone.of(seed), seed), PopulationRole.CLL))
                  .description())
          .as("CLL %d", seed)
          .contains("CD20 dim", "CD3 negative", "CD200 bright")
          .containsPattern("CD5 (positive|dim)")
          .containsPattern("CD79b (dim|negative)");
      PlantedClone follicular =
          PlantedClone.of(seed)
              .withVariant(PlantedClone.Variant.FOLLICULAR_LIKE)
              .withLightChain(PlantedClone.LightChain.LAMBDA);
      assertThat(ofCll(PlantedTube.of(tube(follicular, seed), PopulationRole.CLL)).description())
          .as("follicular %d", seed)
          .contains("CD5 negative", "CD3 negative", "lambda-restricted");
    }
  }

  @Test
  void wordsFollowACorrection() {
    SimulatedSample made = tube(PlantedClone.of(1), 1);
    Analysis found = PlantedTube.of(made, PopulationRole.CLL);
    Analysis swapped =
        found
            .with(new Edit.RemoveCells(PlantedTube.cloneOf(made)))
            .with(new Edit.AddCells(found.tree().events(PopulationRole.NORMAL_B)));
    assertThat(ofCll(swapped).description())
        .contains("CD5 negative", "CD20 positive", "both light chains");
  }

  @Test
  void aLevelWithinTheSpreadThatSpilloverGivesIsNegative() {
    Axes axes = Axes.of(Preparation.prepare(tube(PlantedClone.of(1), 1).table()).panel());
    int cd3 = axes.indexOf("CD3");
    Yardstick yardstick = new Yardstick(axes, at(axes, cd3, 3.5, 0.3), at(axes, cd3, 0.6, 0.4));

    assertThat(yardstick.words(at(axes, cd3, 1.5, 1.1)))
        .extracting(Expression::words)
        .contains("CD3 negative");
    assertThat(yardstick.words(at(axes, cd3, 1.5, 0.4)))
        .extracting(Expression::words)
        .contains("CD3 dim");
    assertThat(yardstick.words(at(axes, cd3, 3.3, 2.9)))
        .extracting(Expression::words)
        .contains("CD3 positive");
  }

  private static Yardstick.Profile at(Axes axes, int axis, double level, double width) {
    Yardstick.Profile profile = Yardstick.Profile.usual(new double[axes.size()]);
    profile.level()[axis] = level;
    profile.width()[axis] = width;
    return profile;
  }
}
