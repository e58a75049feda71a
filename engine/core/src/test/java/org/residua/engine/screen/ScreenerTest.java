package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.Fault;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.PlantedClone.Variant;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;

/** Small versions of the checks in {@link AccuracyTest}, on simulated tubes. */
class ScreenerTest {
  private static final Tube TUBE = Tube.of(Cocktail.ERIC_CD22_CD3).withLeukocytes(60_000);
  private static final Tube DEEP = TUBE.withLeukocytes(220_000);
  private static final PlantedClone CLONE = PlantedClone.of(11).withCells(80);

  private final AssayModel model = TrainedAssays.small(Cocktail.ERIC_CD22_CD3);

  @ParameterizedTest
  @EnumSource
  void aPlantedCloneComesBackAndAClearTubeIsCleared(Condition condition) {
    SimulatedSample tube = DEEP.withCondition(condition).withClone(CLONE).simulate(21);
    Analysis found = TrainedAssays.screen(model, tube.table());
    assertThat(found.result().category()).isEqualTo(Category.DETECTED);
    assertThat(f1(tube, found)).isGreaterThan(0.9);
    assertThat(found.result().flags()).isEmpty();
    MrdResult clear = screen(DEEP.withCondition(condition), 22);
    assertThat(clear.category()).isEqualTo(Category.NOT_DETECTED);
    assertThat(clear.flags()).isEmpty();
  }

  /** Without CD79b and CD81, marrow's haematogones and dead cells lie right beside a clone. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aSmallCloneInMarrowIsFoundWithCd38AndWithout(long seed) {
    Cocktail panel = Cocktail.NO_CD79B_CD81;
    SimulatedSample tube =
        Tube.of(seed % 2 == 0 ? panel : panel.without(Antigen.CD38))
            .withLeukocytes(220_000)
            .withCondition(Condition.MARROW)
            .withClone(PlantedClone.of(seed).withCells(40))
            .simulate(seed);
    assertThat(f1(tube, TrainedAssays.screen(TrainedAssays.small(panel), tube.table())))
        .isGreaterThan(0.8);
  }

  @Test
  void aHeavyCloneIsCountedAndExplained() {
    SimulatedSample tube = TUBE.withClone(CLONE.withFraction(0.7)).simulate(23);
    Analysis found = TrainedAssays.screen(model, tube.table());
    assertThat(f1(tube, found)).isGreaterThan(0.98);
    List<PopulationSummary> populations = found.tree().summaries();
    assertThat(populations.getFirst().phenotype().description())
        .contains("CD20 dim", "CD43 positive", "CD3 negative");
    BitSet named =
        EventSets.union(found.screening().populations().stream().map(FoundPopulation::events));
    assertThat(EventSets.without(found.leukocytes(), named).cardinality()).isZero();
    BitSet outside = EventSets.without(named, found.leukocytes());
    assertThat(
            EventSets.without(outside, found.screening().events(PopulationRole.ARTEFACT)).stream())
        .allMatch(found.screening().events(PopulationRole.CLL)::get);
  }

  @ParameterizedTest
  @EnumSource(names = {"BRIGHT_CD20", "DIM_CD5", "DIM_CD43", "CD19_NEGATIVE", "LARGE_CELL"})
  void anAtypicalCloneIsNeverPassedOver(Variant variant) {
    MrdResult result = screen(TUBE.withClone(CLONE.withVariant(variant)), 24);
    assertThat(result.category()).isIn(Category.DETECTED, Category.NEEDS_REVIEW);
  }

  @Test
  void aMantleLikeCloneGoesToReviewUntilItIsKnownFromDiagnosis() {
    PlantedClone mantle = PlantedClone.of(12).withVariant(Variant.MANTLE_LIKE);
    MrdResult unknown = screen(TUBE.withClone(mantle.withFraction(0.05)), 25);
    assertThat(unknown.category()).isEqualTo(Category.NEEDS_REVIEW);
    assertThat(unknown.flags().getFirst().message())
        .contains("not typical of CLL", "CD5 dim", "CD43 positive");

    try (Screener screener = new Screener(model, TrainedAssays.CPU)) {
      DiagnosticClone own =
          screener.learn(sample(TUBE.withClone(mantle.withFraction(0.4)), 26), Progress.NONE);
      Sample followUp = sample(TUBE.withClone(mantle.withCells(600)), 27);
      MrdResult result =
          Analysis.of(screener.screen(followUp, own, Progress.NONE), Limits.DEFAULT).result();
      assertThat(result.cllCells()).isCloseTo(600, withinPercentage(30));
      assertThat(
              screener
                  .screen(sample(DEEP, 28), own, Progress.NONE)
                  .events(PopulationRole.CLL)
                  .cardinality())
          .isZero();
      assertThatThrownBy(() -> screener.learn(sample(TUBE, 29), Progress.NONE))
          .isInstanceOf(BadFileException.class)
          .hasMessageContaining("no CLL");
    }
  }

  @Test
  void twoClonesAreBothCounted() {
    PlantedClone second = PlantedClone.of(13).withVariant(Variant.BRIGHT_CD20).withCells(200);
    SimulatedSample tube = TUBE.withClone(CLONE.withCells(300)).withClone(second).simulate(30);
    Analysis found = TrainedAssays.screen(model, tube.table());
    for (int clone : new int[] {0, 1}) {
      int counted =
          (int) found.cll().stream().filter(event -> tube.cloneOf(event) == clone).count();
      assertThat(counted).isCloseTo(tube.cloneCells(clone), withinPercentage(10));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CARRY_OVER, NEEDS_REVIEW, CARRY_OVER",
    "MISSING_MATRIX, NOT_EVALUABLE, UNCOMPENSATED",
    "PRE_GATED, NOT_EVALUABLE, PRE_GATED"
  })
  void aFaultChangesTheCategory(Fault fault, Category category, Flag.Kind kind) {
    MrdResult result = screen(TUBE.withFault(fault), 31);
    assertThat(result.category()).isEqualTo(category);
    assertThat(result.flags()).extracting(Flag::kind).contains(kind);
  }

  @ParameterizedTest
  @EnumSource(names = {"CD19", "CD20", "CD5", "CD79B", "CD3"})
  void aFailedStainIsNotEvaluable(Antigen antigen) {
    assertThat(screen(TUBE.withFailedStain(antigen), 32).category())
        .isEqualTo(Category.NOT_EVALUABLE);
  }

  @Test
  void driftIsAbsorbedButAGrossShiftIsRefused() {
    for (double gain : new double[] {-0.3, 0.3}) {
      MrdResult result = screen(TUBE.withGain(gain).withClone(CLONE), 33);
      assertThat(result.cllCells()).isCloseTo(80, withinPercentage(10));
    }
    assertThat(screen(TUBE.withGain(0.9), 34).flags())
        .extracting(Flag::kind)
        .contains(Flag.Kind.POOR_FIT);
  }

  @Test
  void aWrongPanelIsNotEvaluableAndSaysWhatIsMissing() {
    MrdResult result = screen(Tube.of(Cocktail.ERIC_CD45).withEvents(20_000), 35);
    assertThat(result.category()).isEqualTo(Category.NOT_EVALUABLE);
    assertThat(result.flags().getFirst().message()).contains("CD22, CD3");
  }

  @Test
  void aSimulatedModelNeverClearsARealFile() {
    EventTable unmarked =
        DEEP.simulate(22).table().toBuilder().keyword(SimulatedMark.KEYWORD, "").build();
    assertThat(TrainedAssays.screen(model, unmarked).result().category())
        .isEqualTo(Category.NEEDS_REVIEW);
  }

  @Test
  void aSmallCloneStraightAfterAHeavyTubeIsFlagged() {
    LocalDateTime nine = LocalDateTime.of(2027, 1, 2, 9, 0);
    List<CarryOver.Run> earlier =
        List.of(CarryOver.Run.of(run(CLONE.withFraction(0.6)), nine, nine.plusMinutes(2)));
    Screening small = run(CLONE);
    CarryOver.Run next = CarryOver.Run.of(small, nine.plusMinutes(3), nine.plusMinutes(5));
    CarryOver.Run later = CarryOver.Run.of(small, nine.plusHours(2), nine.plusHours(3));
    assertThat(CarryOver.after(earlier, next, small).flags())
        .extracting(Flag::kind)
        .containsExactly(Flag.Kind.AFTER_HEAVY_TUBE);
    assertThat(CarryOver.after(earlier, later, small).flags()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 12, 400})
  void aTinyFileIsNeverCleared(int events) {
    EventTable table = TUBE.withLeukocytes(1000).simulate(36).table().rows(Columns.all(events));
    assertThat(TrainedAssays.screen(model, table).result().category())
        .isIn(Category.INSUFFICIENT_CELLS, Category.NEEDS_REVIEW, Category.NOT_EVALUABLE);
    assertThat(Screener.withoutModel(Preparation.prepare(table), Progress.NONE).flags())
        .isNotEmpty();
  }

  @Test
  void screeningCanBeCancelled() {
    Progress cancelling =
        (_, _) -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> Screener.withoutModel(sample(TUBE, 37), cancelling))
        .isInstanceOf(CancellationException.class);
  }

  private Screening run(PlantedClone clone) {
    return TrainedAssays.screen(model, TUBE.withClone(clone).simulate(38).table()).screening();
  }

  private MrdResult screen(Tube tube, long seed) {
    return TrainedAssays.screen(model, tube.simulate(seed).table()).result();
  }

  private static Sample sample(Tube tube, long seed) {
    return Preparation.prepare(tube.simulate(seed).table());
  }

  private static double f1(SimulatedSample tube, Analysis found) {
    return Confusion.of(tube.table().events(), tube::isClone, found.cll()::get).f1();
  }
}
