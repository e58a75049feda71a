package org.residua.engine.prepare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.OlderReading;
import org.residua.engine.assay.Reagents;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;
import org.residua.fcs.Spillover;

/** What the cells show of a file's stains, scales and compensation. */
class MeaningTest {
  private static final Tube TUBE = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(20_000);
  private static final EventTable PLAIN = TUBE.simulate(31).table();

  private static float[] column(IntToDoubleFunction value) {
    float[] values = new float[PLAIN.events()];
    for (int event = 0; event < values.length; event++) {
      values[event] = (float) value.applyAsDouble(event);
    }
    return values;
  }

  /** With one more channel, in which a quarter of the cells are bright. */
  private static EventTable stained(String label) {
    Random random = new Random(1);
    float[] values =
        column(
            e ->
                e % 4 == 0 ? Math.exp(random.nextGaussian(9.3, 0.4)) : random.nextGaussian(50, 80));
    return PLAIN.toBuilder().channel("BUV737-A", label, values).build();
  }

  private static int leukocytes(Sample sample) {
    return sample.gates().leukocytes().cardinality();
  }

  @ParameterizedTest
  @CsvSource({
    "Murkite, its label is not known",
    "'', names no marker",
    "Dump + Live/Dead, its label is not known"
  })
  void anUnknownStainIsAskedAboutUntilItIsAnswered(String label, String why) {
    EventTable table = stained(label);
    assertThat(Preparation.prepare(table).flags())
        .singleElement()
        .asString()
        .contains("CHANNELS_UNCLEAR", "BUV737-A", why);
    ChannelMap answer = new ChannelMap(Map.of(ChannelMap.keys(table).getLast(), "Viability"));
    Sample answered = Preparation.prepare(answer.applyTo(table));
    assertThat(answered.flags()).isEmpty();
    assertThat(leukocytes(answered))
        .isCloseTo(3 * leukocytes(Preparation.prepare(PLAIN)) / 4, withinPercentage(3));
  }

  @ParameterizedTest
  @CsvSource({
    "0.08, COMPENSATION_OFF",
    "-0.08, COMPENSATION_OFF",
    "0.3, UNCOMPENSATED",
    "-0.3, UNCOMPENSATED"
  })
  void aCoefficientThatIsOffIsNamed(double error, Flag.Kind kind) {
    Spillover right = PLAIN.spillover().orElseThrow();
    Panel panel = Panel.of(PLAIN);
    double[][] rows = Arrays.stream(right.matrix()).map(double[]::clone).toArray(double[][]::new);
    rows[right.channels().indexOf(panel.indexOf("CD5").orElseThrow())][
            right.channels().indexOf(panel.indexOf("CD79b").orElseThrow())] -=
        error;
    Sample sample =
        Preparation.prepare(
            PLAIN.toBuilder().spillover(new Spillover(right.channels(), rows)).build());
    Leak worst = Leaks.of(sample).getFirst();
    assertThat(List.of(worst.from().use(), worst.into().use())).containsExactly("CD5", "CD79b");
    assertThat(worst.error()).isCloseTo(error, within(0.03));
    assertThat(sample.flags()).singleElement().asString().contains(kind.name(), worst.words());
  }

  @Test
  void aMissingCd19OrCd5IsAFailureWithoutCd3Too() {
    for (Antigen antigen : List.of(Antigen.CD19, Antigen.CD5)) {
      EventTable table =
          Tube.of(Cocktail.ERIC_CD45)
              .withEvents(20_000)
              .withFailedStain(antigen)
              .simulate(32)
              .table();
      assertThat(Preparation.prepare(table).flags())
          .anyMatch(
              flag ->
                  flag.kind() == Flag.Kind.FAILED_STAIN
                      && flag.message().startsWith(antigen.label() + " "));
    }
  }

  @Test
  void withoutBCellsSomethingElseMustShowThatCd19WasAdded() {
    for (Cocktail panel : List.of(Cocktail.ERIC_CD45, Cocktail.ERIC_CD22_CD3)) {
      Tube treated = Tube.of(panel).withEvents(60_000).withCondition(Condition.ANTI_CD20);
      assertThat(Preparation.prepare(treated.simulate(33).table()).flags()).isEmpty();
      for (double share : new double[] {0, 0.001, 0.25}) {
        Tube forgotten =
            treated.withFailedStain(Antigen.CD19).withClone(PlantedClone.of(3).withFraction(share));
        assertThat(Preparation.prepare(forgotten.simulate(33).table()).flags())
            .as("%s with a clone of %s", panel.name(), share)
            .anyMatch(
                flag ->
                    flag.kind().effect() != Flag.Effect.NOTE && flag.message().contains("CD19"));
      }
    }
  }

  @Test
  void logarithmicSideScatterIsMadeLinearBesideLinearStains() {
    int side = Panel.of(PLAIN).sideScatter().orElseThrow();
    float[] light = PLAIN.column(side);
    double myeloid = Preparation.prepare(PLAIN).myeloidShare();
    for (IntToDoubleFunction log :
        List.<IntToDoubleFunction>of(
            e -> Math.log10(Math.max(1, light[e])),
            e -> Math.round(1023 + 256 * Math.log10(Math.max(30, light[e]) / 262_144)))) {
      EventTable table =
          PLAIN.toBuilder()
              .column(side, column(log))
              .describe(side, new Channel("SS Log", "", 1024))
              .build();
      Sample sample = Preparation.prepare(table);
      assertThat(sample.myeloidShare()).isCloseTo(myeloid, within(0.02));
      assertThat(Preparation.prepare(sample.table()).myeloidShare())
          .isCloseTo(myeloid, within(0.02));
    }
  }

  @Test
  void realFc500ExportsGiveThePopulationsOfTheirFcsFile() {
    for (String name : List.of("fc500-log-scatter.csv", "fc500-log-scatter.fcs")) {
      Sample sample = Preparation.prepare(EventFiles.read(Shared.path("awkward/" + name)));
      assertThat(sample.myeloid().cardinality()).isCloseTo(21_400, withinPercentage(3));
    }
    EventTable linear = EventFiles.read(Shared.path("awkward/fc500-compensated-linear.csv"));
    assertThat(Preparation.prepare(linear).flags()).isEmpty();
  }

  /** The stains are those that release 1.0.0 gives for these labels. */
  @ParameterizedTest
  @CsvSource({"AViD, AViD BUV737, false", "CD45-RO, CD45 BUV737, true", "Ki67, Ki67 BUV737, false"})
  void aModelOfTheFirstReleaseStillMatchesAndOwnsToAMisreading(
      String label, String stain, boolean misread) {
    Sample sample = Preparation.prepare(stained(label));
    List<String> stains = new ArrayList<>(Reagents.of(Preparation.prepare(PLAIN)).stains());
    stains.add(stain);
    stains.sort(null);
    Reagents stored = new Reagents(stains, sample.cytometer());
    Axes axes = Axes.of(sample.panel().asFirstReleased());
    assertThat(stored.areThoseOf(sample)).isTrue();
    assertThat(axes.missingFrom(sample.panel())).isEmpty();
    assertThat(OlderReading.of(axes, stored, sample).isPresent()).isEqualTo(misread);
  }
}
