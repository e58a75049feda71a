package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.phenotype.Opinion;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.Reach;
import org.residua.engine.result.ResultWording;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/** Ways in which a clone could be lost, or a limit printed that nothing has proved. */
class FalseClearTest {
  @Test
  void takingPlainCllAwayGivesNoNegativeUntilAPersonVouchesForIt() {
    Analysis found = withClone(400);
    assertThat(found.screening().limitCheck()).isEmpty();

    for (Edit edit :
        List.of(new Edit.RemoveCells(found.cll()), new Edit.ExcludeLeukocytes(found.cll()))) {
      Analysis emptied = found.with(edit);
      assertThat(emptied.result().category()).isEqualTo(Category.NEEDS_REVIEW);
      MrdResult vouched =
          emptied.with(new Edit.SetCategory(Category.NOT_DETECTED, "Dye aggregates")).result();
      assertThat(vouched.flags()).extracting(Flag::kind).contains(Flag.Kind.LIMIT_UNCHECKED);
    }
    MrdResult renamed =
        found.with(new Edit.MarkCells(found.cll(), PopulationRole.OTHER_CLONE)).result();
    assertThat(ResultWording.detail(renamed)).endsWith("CLL cannot be excluded.");
  }

  @Test
  void cellsThatVanishInAPopulationWhichIsThenSetAsideProveNoLimit() {
    Analysis found = withClone(46);

    MrdResult emptied = found.with(new Edit.RemoveCells(found.cll())).result();

    assertThat(emptied.limitCheck().orElseThrow().provenCells()).isBetween(30, 45);
    assertThat(emptied.category()).isEqualTo(Category.INSUFFICIENT_CELLS);
  }

  @Test
  void aSmallerDenominatorClaimsNoFewerCellsThanWereProved() {
    Reach fifty = new Reach(new LimitCheck(50, 48, 50), false, false);

    assertThat(ResultWording.lod(negative(5_000_000, fifty))).isEqualTo("0.0010%");
    assertThat(ResultWording.lod(negative(1_000_000, fifty))).isEqualTo("0.0050%");
    assertThat(negative(300_000, fifty).category()).isEqualTo(Category.INSUFFICIENT_CELLS);
  }

  @Test
  void aLargeAbnormalPopulationIsShownThoughMostOfItFailedTheGates() {
    assertThat(decide(30_000, 12_000).cells(PopulationRole.SUSPECT::equals)).isEqualTo(12_000);
    assertThat(decide(3_000, 100).groups()).isEmpty();
  }

  @Test
  void aLymphomaThatIsGivenAsTheDiagnosticCllIsNotCalledCllWithoutAFlag() {
    PlantedClone mantle = PlantedClone.of(3).withVariant(PlantedClone.Variant.MANTLE_LIKE);
    Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withLeukocytes(40_000);
    Sample first =
        Preparation.prepare(tube.withClone(mantle.withFraction(0.3)).simulate(3).table());
    Sample later = Preparation.prepare(tube.withClone(mantle.withCells(800)).simulate(4).table());

    try (Screener screener =
        new Screener(TrainedAssays.small(Cocktail.ERIC_CD22_CD3), TrainedAssays.CPU)) {
      Screening followed =
          screener.screen(later, screener.learn(first, Progress.NONE), Progress.NONE);

      assertThat(followed.events(PopulationRole.CLL).cardinality()).isGreaterThan(600);
      assertThat(followed.flags()).extracting(Flag::kind).contains(Flag.Kind.ATYPICAL_CLONE);
    }
  }

  private static Analysis withClone(int cells) {
    Tube tube =
        Tube.of(Cocktail.ERIC_CD22_CD3)
            .withLeukocytes(220_000)
            .withClone(PlantedClone.of(22).withCells(cells));
    return TrainedAssays.screen(
        TrainedAssays.small(Cocktail.ERIC_CD22_CD3), tube.simulate(22).table());
  }

  private static MrdResult negative(int leukocytes, Reach reach) {
    return MrdResult.of(
        new MrdResult.Counts(5_500_000, leukocytes, 0, 0), Limits.DEFAULT, List.of(), reach);
  }

  /** One surely abnormal peak among 200,000 leukocytes. */
  private static Decision decide(double cells, double gated) {
    double[] chances = new double[PopulationRole.values().length];
    chances[PopulationRole.SUSPECT.ordinal()] = 1;
    Sighting seen =
        new Sighting(new double[4], new double[4], cells, cells / 200_000, 1, 0, 0, 0, List.of());
    Opinion opinion = new Opinion(DecisionTest.KINDS, chances, 0, -1);
    return Decision.of(List.of(new Peak(seen, opinion, gated, 0)), Cutoffs.DEFAULT);
  }
}
