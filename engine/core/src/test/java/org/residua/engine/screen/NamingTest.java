package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.metric.Confusion;
import org.residua.engine.phenotype.PhenotypeTable;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/** What populations are called, and what a negative has to prove. */
class NamingTest {
  private static final Tube TUBE = Tube.of(Cocktail.ERIC_CD22_CD3).withLeukocytes(220_000);

  private final AssayModel model = TrainedAssays.small(Cocktail.ERIC_CD22_CD3);

  @Test
  void aMarrowsNormalCellsAndArtefactsAreNamed() {
    SimulatedSample marrow = TUBE.withCondition(Condition.MARROW).simulate(61);
    Screening screening = TrainedAssays.screen(model, marrow.table()).screening();
    Map<String, String> truths =
        Map.of(
            "Mature B cells", "(NAIVE|MEMORY|CD5)_B",
            "B precursors", ".*HAEMATOGONE",
            "Plasmablasts", "PLASMABLAST",
            "T cells", ".*_T",
            "Dead cells", "DEAD|DEBRIS",
            "Doublets", ".*DOUBLET");
    truths.forEach(
        (name, truth) ->
            assertThat(purity(screening, name, marrow, truth)).as(name).isGreaterThan(0.7));
    assertThat(screening.populations()).extracting(FoundPopulation::name).doesNotHaveDuplicates();
  }

  @Test
  void returningBCellsAreTransitional() {
    SimulatedSample blood =
        Tube.of(Cocktail.EXTENDED)
            .withEvents(200_000)
            .withCondition(Condition.REGENERATING)
            .simulate(63);
    Screening screening =
        TrainedAssays.screen(TrainedAssays.small(Cocktail.EXTENDED), blood.table()).screening();
    assertThat(purity(screening, "Transitional B cells", blood, "(TRANSITIONAL|CD5)_B"))
        .isGreaterThan(0.8);
  }

  @Test
  void aKindThatIsAddedToTheTableAloneIsFound() {
    SimulatedSample tube =
        TUBE.withLeukocytes(60_000)
            .withClone(
                PlantedClone.of(63)
                    .withVariant(PlantedClone.Variant.HAIRY_CELL_LIKE)
                    .withCells(300))
            .simulate(63);
    String row =
        "Hairy"
            + " cells,other-clone,100,any,,,0.9~0.08,one,0.01,T+0.13~0.06,T+0.28~0.12,B+0.35~0.2,B+0.4~0.2,neg,any,B+0.1~0.3,B-0.15~0.3,B+0.45~0.2,neg,any,any,any,any,any,any,any\n";
    assertThat(screen(tube, PhenotypeTable.USUAL).events(PopulationRole.OTHER_CLONE).isEmpty())
        .isTrue();
    Screening screening = screen(tube, PhenotypeTable.parse(PhenotypeTable.usualText() + row));
    assertThat(screening.populations().getFirst().name()).isEqualTo("Hairy cells");
    BitSet found = screening.events(PopulationRole.OTHER_CLONE);
    assertThat(Confusion.of(tube.table().events(), tube::isClone, found::get).f1())
        .isGreaterThan(0.85);
  }

  @Test
  void sizeAloneShowsACloneThatLooksLikeNormalBCells() {
    PlantedClone clone =
        PlantedClone.of(64).withVariant(PlantedClone.Variant.MARGINAL_ZONE_LIKE).withFraction(0.2);
    Analysis found =
        TrainedAssays.screen(
            model, TUBE.withLeukocytes(60_000).withClone(clone).simulate(64).table());
    assertThat(found.result().category()).isEqualTo(Category.NEEDS_REVIEW);
    assertThat(found.unexplained().cardinality()).isGreaterThan(10_000);
  }

  @Test
  void aNegativeProvesItsLimitAndKeepsNoneOfTheAddedCells() {
    SimulatedSample tube = TUBE.simulate(22);
    Screening screening = screen(tube, PhenotypeTable.USUAL);
    LimitCheck check = screening.limitCheck().orElseThrow();
    assertThat(check.added()).isEqualTo(20);
    assertThat(check.recovered()).isBetween(10, 20);
    assertThat(check.raised()).isFalse();
    assertThat(screening.populations()).noneMatch(population -> population.role().abnormal());
    assertThat(screening.leukocytes()).isEqualTo(screening.sample().gates().leukocytes());
  }

  /** A clone just like normal B cells cannot be seen among thousands of those. */
  @Test
  void aPatientsCloneThatWouldBeHiddenIsNeverRuledOut() {
    Sample sample =
        Preparation.prepare(TUBE.withCondition(Condition.REGENERATING).simulate(22).table());
    try (Screener screener = new Screener(model, TrainedAssays.CPU)) {
      Screening usual = screener.screen(sample, DiagnosticClone.NONE, Progress.NONE);
      List<FoundPopulation> likeNormal =
          List.of(
              new FoundPopulation(
                  FoundPopulation.CLL, PopulationRole.CLL, usual.events(PopulationRole.NORMAL_B)));
      Screening guided = screener.screen(sample, screener.learn(sample, likeNormal), Progress.NONE);
      assertThat(Analysis.of(usual, Limits.DEFAULT).result().category())
          .isEqualTo(Category.NOT_DETECTED);
      assertThat(Analysis.of(guided, Limits.DEFAULT).result().category())
          .isNotEqualTo(Category.NOT_DETECTED);
    }
  }

  private Screening screen(SimulatedSample tube, PhenotypeTable table) {
    try (Screener screener = new Screener(model, TrainedAssays.CPU, table)) {
      return screener.screen(
          Preparation.prepare(tube.table()), DiagnosticClone.NONE, Progress.NONE);
    }
  }

  private static BitSet named(Screening screening, String name) {
    return EventSets.union(
        screening.populations().stream()
            .filter(each -> each.name().equals(name))
            .map(FoundPopulation::events));
  }

  private static double purity(
      Screening screening, String name, SimulatedSample tube, String truth) {
    return named(screening, name).stream()
        .map(event -> tube.population(event).name().matches(truth) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
