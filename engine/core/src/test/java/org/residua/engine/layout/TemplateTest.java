package org.residua.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.PlantedTube;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Logicle;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

class TemplateTest {
  private static SimulatedSample tube(Cocktail panel, PlantedClone clone, double gain, int seed) {
    return Tube.of(panel)
        .withLeukocytes(20_000)
        .withGain(gain)
        .withClone(clone.withCells(500))
        .simulate(seed);
  }

  private static Analysis gated(Analysis analysis, Template template) {
    return analysis.with(
        new Edit.SetGates(
            template.gatesFor(analysis.screening().sample(), analysis.readout()), "used"));
  }

  private static Template on(ShippedTemplate shipped, Analysis analysis) {
    return shipped.on(analysis.screening().sample(), analysis.readout());
  }

  private static double f1(Analysis analysis, SimulatedSample made) {
    return Confusion.of(made.table().events(), made::isClone, analysis.cll()::get).f1();
  }

  @Test
  void theEricTemplateGatesTypicalCllOnEachPanel() {
    double sum = 0;
    List<Cocktail> panels = List.of(Cocktail.ERIC_CD22_CD3, Cocktail.ERIC_CD45, Cocktail.EXTENDED);
    for (int seed = 0; seed < 6; seed++) {
      SimulatedSample made = tube(panels.get(seed % 3), PlantedClone.of(seed), 0, seed);
      Analysis analysis = PlantedTube.of(made, PopulationRole.NORMAL_B);
      double f1 = f1(gated(analysis, on(ShippedTemplate.ERIC, analysis)), made);
      sum += f1;
    }
    assertThat(sum / 6).isGreaterThan(0.9);
  }

  @Test
  void theLightChainTemplateShowsARestrictedClone() {
    PlantedClone mantle =
        PlantedClone.of(2)
            .withVariant(PlantedClone.Variant.MANTLE_LIKE)
            .withLightChain(PlantedClone.LightChain.LAMBDA);
    Analysis analysis =
        PlantedTube.of(tube(Cocktail.EXTENDED, mantle, 0, 2), PopulationRole.SUSPECT);
    Map<String, Integer> cells = new HashMap<>();
    gated(analysis, on(ShippedTemplate.LIGHT_CHAINS, analysis))
        .tree()
        .populations()
        .forEach(each -> cells.put(each.name(), each.cells()));
    assertThat(cells.get("CD5+ Lambda+"))
        .isGreaterThan(400)
        .isGreaterThan(3 * cells.get("CD5+ Kappa+"));
    Analysis eric = PlantedTube.of(tube(Cocktail.ERIC_CD45, mantle, 0, 2), PopulationRole.SUSPECT);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> on(ShippedTemplate.LIGHT_CHAINS, eric))
        .withMessageContaining("Kappa and Lambda");
  }

  @Test
  void aGateFollowsTCellsOnlyWhereAsked() {
    Analysis first =
        PlantedTube.of(tube(Cocktail.ERIC_CD22_CD3, PlantedClone.of(1), 0, 1), PopulationRole.CLL);
    Analysis dimmer =
        PlantedTube.of(
            tube(Cocktail.ERIC_CD22_CD3, PlantedClone.of(1), -0.5, 1), PopulationRole.CLL);
    Dimension cd3 = Dimension.of("CD3", new Logicle(262_144, 1, 4.5, 0)).piled();
    double centre =
        cd3.place(
            Columns.median(
                first.readout().values(cd3),
                first.screening().sample().lymphocytes().tCells().stream().toArray()));
    Gate gate =
        new Gate(
            "t",
            "T",
            Population.LEUKOCYTES,
            Rectangle.of(Rectangle.Side.drawn(cd3, centre - 0.07, centre + 0.07)));
    Template fixed = Template.of(Gating.NONE.with(gate), Layout.STANDARD, Statistic.USUAL);
    Template tied = fixed.tiedTo(first.screening().sample(), first.readout(), List.of("t"));
    int cells = gated(first, tied).tree().events("t").cardinality();

    assertThat(gated(first, tied).gating()).isEqualTo(fixed.gating());
    assertThat(gated(dimmer, tied).tree().events("t").cardinality())
        .isBetween(cells * 9 / 10, cells * 11 / 10);
    assertThat(gated(dimmer, fixed).tree().events("t").cardinality()).isLessThan(cells / 2);
  }

  @Test
  void anAxisEndsWhereItWasAskedTo() {
    for (AxisScale kind : AxisScale.values()) {
      double from = kind == AxisScale.LOGARITHMIC ? 10 : -700;
      DisplayScale scale = kind.between(from, 50_000);
      assertThat(scale.value(0)).as(kind.title()).isCloseTo(from, within(0.01));
      assertThat(scale.value(1)).as(kind.title()).isCloseTo(50_000, within(0.01));
      assertThatIllegalArgumentException().isThrownBy(() -> kind.between(5, 5));
    }
  }
}
