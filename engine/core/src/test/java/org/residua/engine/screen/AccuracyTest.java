package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Category;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.PlantedClone.Variant;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.engine.train.TrainingOptions;

/** The full-size figures of the manual, on simulated cohorts. It prints each one that it checks. */
@Tag("acceptance")
class AccuracyTest {
  private static final long SEED = Long.getLong("residua.seed", 307);
  private static final List<Cocktail> PANELS =
      List.of(Cocktail.ERIC_CD22_CD3, Cocktail.ERIC_CD45, Cocktail.NO_CD79B_CD81);
  private static final List<Variant> LYMPHOMAS =
      List.of(
          Variant.MANTLE_LIKE,
          Variant.MARGINAL_ZONE_LIKE,
          Variant.FOLLICULAR_LIKE,
          Variant.HAIRY_CELL_LIKE);
  private static final Map<List<Object>, AssayModel> MODELS = new HashMap<>();

  @Test
  void typicalClonesAreDetectedAndCounted() {
    List<Readback> trials = new ArrayList<>();
    for (double fraction : new double[] {1e-4, 1.2e-4, 1.5e-4, 2e-4, 5e-4, 1e-3, 0.02, 0.7}) {
      trials.addAll(
          round(
              "typical " + fraction,
              1,
              (tube, clone) -> tube.withClone(clone.withFraction(fraction))));
    }
    AccuracyTargets.typical(trials, 0.98);
  }

  @Test
  void atypicalClonesAreDetectedOrReviewed() {
    List<Readback> trials = new ArrayList<>();
    for (Variant variant :
        List.of(
            Variant.BRIGHT_CD20,
            Variant.DIM_CD5,
            Variant.DIM_CD43,
            Variant.CD19_NEGATIVE,
            Variant.LARGE_CELL,
            Variant.CD45_DIM,
            Variant.MOVED)) {
      List<Readback> own = variants(PANELS, variant, 3e-4, variant == Variant.MOVED ? 2 : 1);
      AccuracyTargets.report(variant.name(), own, _ -> false);
      trials.addAll(own);
    }
    AccuracyTargets.atypical(trials);
  }

  @Test
  void aLargeLymphomaIsNeverNegative() {
    AccuracyTargets.lymphomas("lymphomas at 10%", lymphomas(PANELS, 0.1), 0);
  }

  @Test
  void aSmallLymphomaIsNeverNegativeWithLightChains() {
    AccuracyTargets.lymphomas(
        "lymphomas at 1%, with light chains", lymphomas(List.of(Cocktail.EXTENDED), 0.01), 0);
  }

  /** Without light chains, a small marginal-zone or follicular clone is reported but not judged. */
  @Test
  void aSmallMantleLikeCloneIsRarelyNegative() {
    AccuracyTargets.report(
        "mantle-like at 0.03%", variants(PANELS, Variant.MANTLE_LIKE, 3e-4, 1), _ -> false);
    List<Readback> all = lymphomas(PANELS, 0.01);
    LYMPHOMAS.forEach(kind -> AccuracyTargets.report(kind + " at 1%", only(kind, all), _ -> false));
    assertThat(all).noneMatch(Readback::plainlyCll);
    AccuracyTargets.lymphomas("mantle-like at 1%", only(Variant.MANTLE_LIKE, all), 0.2);
  }

  /** Each clone lies beside junk or a large normal population, where a fit can easily lose it. */
  @ParameterizedTest
  @CsvSource({
    "83, 2, BLOOD, -214060249591692, DIM_CD43, false, 0",
    "83, 2, REGENERATING, -214060249591690, DIM_CD43, false, 0",
    "97, 1, MARROW, -147404122890295, BRIGHT_CD20, false, 0",
    "97, 1, MARROW, 81635319609705, CD19_NEGATIVE, false, 0",
    "97, 2, MARROW, 307940409709, TYPICAL, false, 50",
    "113, 2, MARROW, -169220188588691, TYPICAL, false, 30",
    "211, 0, BLOOD, 54448673421100, TYPICAL, false, 26",
    "223, 0, MARROW, 17033716822301, DIM_CD43, false, 0",
    "127, 1, BLOOD, 307940412704, TYPICAL, false, 50",
    "127, 1, ANTI_CD20, -146359277187293, CD19_NEGATIVE, false, 0"
  })
  void aCloneInAHardPlaceIsNotPassedOver(
      long cohort,
      int panel,
      Condition condition,
      long seed,
      Variant variant,
      boolean cd38,
      int cells) {
    PlantedClone clone = PlantedClone.of(seed).withVariant(variant).withCd38(cd38);
    Tube usual = Tube.of(PANELS.get(panel)).withCondition(condition);
    Tube tube =
        (cells == 50 ? usual.withLeukocytes(5_000_000) : usual)
            .withClone(cells == 0 ? clone.withFraction(3e-4) : clone.withCells(cells));
    assertThat(
            Readback.of("hard", model(PANELS.get(panel), 1, cohort), tube, seed)
                .result()
                .category())
        .isIn(Category.DETECTED, Category.DETECTED_BELOW_LLOQ, Category.NEEDS_REVIEW);
  }

  @Test
  void clearSamplesAreCleared() {
    List<Readback> trials = new ArrayList<>();
    IntStream.range(0, 10).forEach(n -> trials.addAll(round("clear " + n, 1, (tube, _) -> tube)));
    AccuracyTargets.clear(trials, 0.05);
  }

  @Test
  void thePrintedLimitOfDetectionIsTrue() {
    List<Readback> small = new ArrayList<>();
    for (int n = 0; n < 25; n++) {
      small.addAll(round("26 cells " + n, 1, (tube, clone) -> tube.withClone(clone.withCells(26))));
    }
    AccuracyTargets.limitHolds("26 cells", small);
  }

  @Test
  void theLimitOfADeepTubeIsTrueToo() {
    List<Readback> deep =
        round(
            "deep",
            1,
            (tube, clone) -> tube.withLeukocytes(5_000_000).withClone(clone.withCells(50)));
    AccuracyTargets.limitHolds("50 cells in 5,000,000", deep);
    assertThat(Readback.share(deep, Readback::detected)).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void theCloneFitImprovesOnScoresWithTheElboAndWithout() {
    for (double elbo : new double[] {1, 0}) {
      List<Readback> trials =
          round("stages", elbo, (tube, clone) -> tube.withClone(clone.withFraction(2e-4)));
      List<Readback> clear = round("stages clear", elbo, (tube, _) -> tube);
      double fitted = Readback.median(trials, trial -> trial.calls().f1());
      for (int cut : new int[] {0, 1}) {
        double scored = Readback.median(trials, trial -> trial.scoresAbove().get(cut).f1());
        AccuracyTargets.print(
            "ELBO weight %.0f, score above %.2f: median F1 %.3f, at most %.0f false cells",
            elbo,
            Readback.CUTS[cut],
            scored,
            Readback.most(clear, t -> t.scoresAbove().get(cut).called()));
        assertThat(fitted).isGreaterThan(scored);
      }
      AccuracyTargets.print(
          "ELBO weight %.0f, clone fit: median F1 %.3f, at most %.0f false cells",
          elbo, fitted, Readback.most(clear, trial -> trial.calls().called()));
    }
  }

  /** The gate is chosen with the truth in hand, and then held fixed over a panel's tubes. */
  @Test
  void noFixedGateOnCd19AndCd5SolvesTheseCohorts() {
    for (Cocktail panel : PANELS) {
      List<double[]> byTube = new ArrayList<>();
      for (Condition condition : Condition.values()) {
        long seed = 100 * SEED + condition.ordinal();
        Tube tube =
            Tube.of(panel)
                .withCondition(condition)
                .withClone(PlantedClone.of(seed).withFraction(2e-4));
        byTube.add(gateScores(tube.simulate(seed)));
      }
      double best =
          IntStream.range(0, byTube.getFirst().length)
              .mapToDouble(
                  gate -> Columns.median(byTube.stream().mapToDouble(f1 -> f1[gate]).toArray()))
              .max()
              .orElseThrow();
      AccuracyTargets.print(
          "panel %d, best fixed CD19/CD5 gate: median F1 %.3f", PANELS.indexOf(panel), best);
      assertThat(best).isLessThan(0.5);
    }
  }

  private static double[] gateScores(SimulatedSample tube) {
    Sample sample = Preparation.prepare(tube.table());
    float[] cd19 = sample.table().column(sample.panel().indexOf("CD19").orElseThrow());
    float[] cd5 = sample.table().column(sample.panel().indexOf("CD5").orElseThrow());
    int[] rows =
        sample.gates().leukocytes().stream()
            .filter(e -> tube.isClone(e) || cd19[e] > 500)
            .toArray();
    return IntStream.range(0, 256)
        .mapToDouble(
            gate -> {
              double least19 = 500 * Math.pow(1.25, gate >> 4);
              double least5 = 300 * Math.pow(1.25, gate & 15);
              return Confusion.of(
                      rows.length,
                      i -> tube.isClone(rows[i]),
                      i -> cd19[rows[i]] > least19 && cd5[rows[i]] > least5)
                  .f1();
            })
        .toArray();
  }

  private static List<Readback> lymphomas(List<Cocktail> panels, double fraction) {
    return LYMPHOMAS.stream()
        .flatMap(kind -> variants(panels, kind, fraction, 1).stream())
        .toList();
  }

  private static List<Readback> only(Variant variant, List<Readback> trials) {
    return trials.stream().filter(trial -> trial.name().startsWith(variant.name())).toList();
  }

  private static List<Readback> variants(
      List<Cocktail> panels, Variant variant, double fraction, int rounds) {
    List<Readback> trials = new ArrayList<>();
    for (int n = 0; n < rounds; n++) {
      trials.addAll(
          round(
              panels,
              variant + " " + fraction + " " + n,
              1,
              (tube, clone) -> tube.withClone(clone.withVariant(variant).withFraction(fraction))));
    }
    return trials;
  }

  /**
   * One tube of each condition on each panel, every one from another donor with another clone. A
   * third of the clones have CD38, unlike those that the models were trained on.
   */
  private static List<Readback> round(
      List<Cocktail> panels,
      String name,
      double elbo,
      BiFunction<Tube, PlantedClone, Tube> planting) {
    List<Readback> trials = new ArrayList<>();
    for (Cocktail panel : panels) {
      for (Condition condition : Condition.values()) {
        long seed = 100 * (SEED + 1000L * name.hashCode()) + trials.size();
        PlantedClone clone = PlantedClone.of(seed).withCd38(Math.floorMod(seed, 3) == 0);
        Tube tube = planting.apply(Tube.of(panel).withCondition(condition), clone);
        trials.add(
            Readback.of(
                name + ", " + panel.name() + ", " + condition,
                model(panel, elbo, SEED),
                tube,
                seed));
      }
    }
    return trials;
  }

  private static List<Readback> round(
      String name, double elbo, BiFunction<Tube, PlantedClone, Tube> planting) {
    return round(PANELS, name, elbo, planting);
  }

  private static AssayModel model(Cocktail panel, double elbo, long cohort) {
    return MODELS.computeIfAbsent(
        List.of(panel, elbo, cohort),
        _ ->
            TrainedAssays.train(
                TrainedAssays.controls(panel, 6, 600_000, cohort, Condition.values()),
                TrainedAssays.knownCll(panel, 4, 600_000, cohort),
                TrainingOptions.DEFAULT.withElboWeight(elbo)));
  }
}
