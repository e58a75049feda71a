package org.residua.engine.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.layout.Layout;
import org.residua.engine.prepare.Flag;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/** What a person may make of a tube, and what nobody may. */
class OtherCloneTest {
  private static final SimulatedSample MANTLE =
      Tube.of(Cocktail.ERIC_CD22_CD3)
          .withLeukocytes(20_000)
          .withClone(
              PlantedClone.of(3).withVariant(PlantedClone.Variant.MANTLE_LIKE).withCells(3_000))
          .simulate(3);
  private static final Analysis SUSPECT = PlantedTube.of(MANTLE, PopulationRole.SUSPECT);
  private static final BitSet CLONE = PlantedTube.cloneOf(MANTLE);

  @Test
  void aConfirmedOrMarkedCloneLeadsTheResultAndIsNoAllClear() {
    assertThat(SUSPECT.result().category()).isEqualTo(Category.NEEDS_REVIEW);
    String id = SUSPECT.tree().with(PopulationRole.SUSPECT).getFirst().id();
    for (Edit edit :
        List.of(
            new Edit.Confirm(id, PopulationRole.OTHER_CLONE),
            new Edit.MarkCells(CLONE, PopulationRole.OTHER_CLONE))) {
      MrdResult result = SUSPECT.with(edit).result();
      assertThat(result.category()).isEqualTo(Category.OTHER_CLONE);
      assertThat(result.otherCloneCells()).isBetween(2_850, 3_000);
      assertThat(ResultWording.headline(result))
          .matches("Another B-cell clone detected: 1[456]% of leukocytes");
      assertThat(ResultWording.detail(result) + ResultWording.standing(result))
          .doesNotContain("not detected", "uMRD");
      assertThat(result.objectionTo(Category.NOT_DETECTED)).isPresent();
    }
  }

  @Test
  void gatingAbnormalCellsOutDoesNotClearTheTube() {
    assertThat(SUSPECT.with(new Edit.ExcludeLeukocytes(CLONE)).result().category())
        .isEqualTo(Category.NEEDS_REVIEW);
    assertThat(SUSPECT.with(new Edit.MarkCells(CLONE, PopulationRole.NORMAL_B)).result().category())
        .isEqualTo(Category.INSUFFICIENT_CELLS);
  }

  @Test
  void nobodyClearsAFailedTubeWithALassoAGateOrAnOverride() {
    for (Flag.Kind failure : List.of(Flag.Kind.FAILED_STAIN, Flag.Kind.UNCOMPENSATED)) {
      Analysis failed = PlantedTube.of(MANTLE, PopulationRole.CLL, new Flag(failure, "It failed."));
      for (Edit edit : List.of(new Edit.RemoveCells(CLONE), emptyCllGate())) {
        MrdResult result = failed.with(edit).result();
        assertThat(result.cllCells()).isZero();
        assertThat(result.category()).isEqualTo(Category.NOT_EVALUABLE);
        assertThat(result.objectionTo(Category.INSUFFICIENT_CELLS)).contains("It failed.");
      }
    }
  }

  @Test
  void withoutAModelOnlyAPersonsOwnGateAndWordGiveANegative() {
    Analysis unmodelled =
        PlantedTube.of(MANTLE, PopulationRole.CLL, new Flag(Flag.Kind.NO_MODEL, "No model."));
    assertThat(
            unmodelled
                .with(new Edit.RemoveCells(CLONE))
                .result()
                .objectionTo(Category.INSUFFICIENT_CELLS))
        .contains("No model.");
    Analysis byHand = unmodelled.with(emptyCllGate());
    assertThat(byHand.result().category()).isEqualTo(Category.NEEDS_REVIEW);
    MrdResult settled =
        byHand.with(new Edit.SetCategory(Category.INSUFFICIENT_CELLS, "Gated by hand")).result();
    assertThat(ResultWording.detail(settled)).contains("does not exclude another lymphoma");
  }

  @Test
  void aGateForLookingLeavesAnOverrideInForce() {
    Analysis overridden = SUSPECT.with(new Edit.SetCategory(Category.NOT_EVALUABLE, "Clotted"));
    Analysis looked =
        overridden
            .with(new Edit.SetGates(emptyCllGate().gating().withRoles(Map.of()), "drew"))
            .with(new Edit.SetLayout(Layout.STANDARD));
    assertThat(looked.result()).isEqualTo(overridden.result());
    assertThat(looked.corrections()).hasSize(1);
  }

  @Test
  void noPrintedLevelLiesBelowThePrintedLimitOfQuantification() {
    Random random = new Random(5);
    for (int trial = 0; trial < 3_000; trial++) {
      int leukocytes = (int) Math.pow(10, 4 + 3.3 * random.nextDouble());
      MrdResult result =
          MrdResult.of(
              new MrdResult.Counts(
                  leukocytes, leukocytes, random.nextInt(250), 20 + random.nextInt(230)),
              Limits.DEFAULT,
              List.of(),
              Reach.UNQUALIFIED);
      for (String level :
          List.of(
              ResultWording.level(result), ResultWording.share(result, result.otherCloneCells()))) {
        if (!level.isEmpty() && !level.startsWith("<")) {
          assertThat(number(level))
              .as("%s", result)
              .isGreaterThanOrEqualTo(number(ResultWording.lloq(result)));
        }
      }
    }
  }

  private static double number(String percent) {
    return Double.parseDouble(percent.replace("%", ""));
  }

  private static Edit.SetGates emptyCllGate() {
    Gate gate =
        new Gate(
            "g",
            "CLL",
            Population.LEUKOCYTES,
            Rectangle.of(new Rectangle.Side(Dimension.of("CD19", Dimension.UNSCALED), 1e8, 1e9)));
    return new Edit.SetGates(Gating.NONE.with(gate).withRole("g", PopulationRole.CLL), "drew");
  }
}
