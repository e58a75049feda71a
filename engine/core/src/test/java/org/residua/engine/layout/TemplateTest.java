package org.residua.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Sample;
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

  @Test
  void anImportedGateLeavesItsMatrixBehind() {
    Analysis analysis =
        PlantedTube.of(tube(Cocktail.ERIC_CD22_CD3, PlantedClone.of(1), 0, 1), PopulationRole.CLL);
    Sample sample = analysis.screening().sample();
    Readout tube = analysis.readout();
    List<String> detectors =
        Stream.of("CD19", "CD5")
            .map(marker -> tube.raw().channels().get(tube.channel(marker).orElseThrow()).name())
            .toList();
    Unmixing stale =
        Unmixing.Spectra.of(
            "Last year", List.of("dye a", "dye b"), detectors, new double[][] {{1, 0.9}, {0, 1}});
    Gating own = cd5Positive("CD5", Unmixing.OWN).gating();
    BitSet shown = own.strategy().apply(tube).events("g").orElseThrow();
    for (String name : List.of("CD5", "dye b")) {
      Template imported = cd5Positive(name, stale);
      assertThat(BorrowedMatrices.anyIn(imported.gating())).isTrue();
      assertThat(imported.gating().strategy().apply(tube).events("g").orElseThrow())
          .isNotEqualTo(shown);
      Gating later = imported.tiedTo(sample, tube, List.of("g")).gatesFor(sample, tube);
      assertThat(BorrowedMatrices.anyIn(later)).isFalse();
      assertThat(later.strategy().apply(tube).events("g")).contains(shown);
    }
    Unmixing spectral =
        Unmixing.Spectra.of("", List.of("dye a"), detectors, new double[][] {{1, 0.9}});
    assertThatIllegalArgumentException()
        .isThrownBy(() -> cd5Positive("dye a", spectral).tiedTo(sample, tube, List.of()))
        .withMessageContaining("CD5+");
  }

  private static Template cd5Positive(String channel, Unmixing unmixing) {
    Dimension axis = Dimension.of(channel, unmixing, Dimension.UNSCALED);
    Rectangle range = Rectangle.of(new Rectangle.Side(axis, 1500, Double.POSITIVE_INFINITY));
    return Template.of(
        Gating.NONE.with(new Gate("g", "CD5+", Gate.ALL_EVENTS, range)),
        Layout.STANDARD,
        Statistic.USUAL);
  }
}
