package org.residua.engine.phenotype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.Normals;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.PopulationRole;

class WitnessTest {
  private static final Normals NORMALS =
      Normals.own(
          Preparation.prepare(Tube.of(Cocktail.ERIC_CD45).withEvents(20_000).simulate(3).table()));

  @Test
  void cellsThatScatterAlikeAreUnlikelyToBeJunk() {
    assertThat(of(80, 0.5, 1).factor(PopulationRole.ARTEFACT)).isLessThan(0.3);
    assertThat(of(80, 0.5, 1.5).factor(PopulationRole.ARTEFACT)).isGreaterThan(3);
    assertThat(of(80, 0.5, 1.5).factor(PopulationRole.NORMAL_B)).isEqualTo(1);
  }

  @Test
  void manyHighScorersSpeakForACloneButNotForItsKind() {
    Witness few = of(15, 0.6, 1);
    Witness many = of(200, 0.6, 1);
    double gain = many.factor(PopulationRole.CLL) / few.factor(PopulationRole.CLL);
    assertThat(gain).isGreaterThan(3);
    assertThat(many.factor(PopulationRole.SUSPECT) / few.factor(PopulationRole.SUSPECT))
        .isCloseTo(gain, within(1e-9));
  }

  @Test
  void theTailOfALargeNormalPopulationDoesNot() {
    assertThat(of(30_000, 0.03, 1).factor(PopulationRole.SUSPECT)).isLessThan(1.05);
  }

  @Test
  void neitherCountsForASliceOfAHeapOfJunk() {
    Witness slice = Witness.of(seen(200, 0.6, 1), NORMALS, 1);
    assertThat(slice.factor(PopulationRole.SUSPECT)).isEqualTo(1);
    assertThat(slice.factor(PopulationRole.ARTEFACT)).isEqualTo(1);
  }

  private static Witness of(int cells, double score, double scatter) {
    return Witness.of(seen(cells, score, scatter), NORMALS, 0);
  }

  private static Sighting seen(int cells, double score, double scatter) {
    double[] spread = {scatter * NORMALS.spread(0), scatter * NORMALS.spread(1)};
    return new Sighting(new double[2], spread, cells, cells / 5e5, 1, score, 0, 0, List.of());
  }
}
