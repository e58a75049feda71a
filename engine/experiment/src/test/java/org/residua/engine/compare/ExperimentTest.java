package org.residua.engine.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.compute.Devices;
import org.residua.engine.metric.Confusion;
import org.residua.engine.metric.Partitions;
import org.residua.engine.simulate.EventKind;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

class ExperimentTest {
  private static final Spiked SMALL = Spiked.of(20_000);

  @Test
  void aQuarterIsHeldOutAndEveryBatchHasAPathologicalCell() {
    var split = new Split(SMALL.positive(), 20_000, 1);
    assertThat(split.test()).hasSize(5000);
    assertThat(Arrays.stream(split.test()).filter(split::positive).count()).isEqualTo(26);
    var held = new BitSet();
    Arrays.stream(split.test()).forEach(held::set);
    for (int[] batch : split.batches(20, new SplittableRandom(1))) {
      assertThat(batch).hasSize(100).doesNotHaveDuplicates();
      assertThat(Arrays.stream(batch).anyMatch(split::positive)).isTrue();
      assertThat(Arrays.stream(batch).anyMatch(held::get)).isFalse();
    }
  }

  @Test
  void thePublishedProtocolFindsTheCloneAmongManyFalseCells() {
    Run run = SMALL.run(Method.HCDVAE, ExperimentOptions.PUBLISHED.withSteps(600)).best();
    assertThat(run.confusion().tpr()).isOne();
    assertThat(run.confusion().tnr()).isGreaterThan(0.93);
    assertThat(run.confusion().positives() + run.confusion().negatives()).isEqualTo(5000);
    double best =
        run.curve().stream()
            .mapToDouble(Checkpoint::mcc)
            .filter(Double::isFinite)
            .max()
            .orElseThrow();
    assertThat(run.confusion().mcc()).isEqualTo(best);
    assertThat(run.answer().latent()).extracting(LayerMap::layer).containsExactly("z1", "z2", "z3");
  }

  @Test
  @Tag("acceptance")
  void atThePapersSizeItMatchesThePaperAndResiduaBeatsIt() {
    Spiked file = Spiked.of(500_000);
    Confusion published = file.run(Method.HCDVAE, ExperimentOptions.PUBLISHED).best().confusion();
    assertThat(published.tpr()).isOne();
    assertThat(published.tnr()).isGreaterThanOrEqualTo(0.93);
    assertThat(anchored(file).confusion().f1()).isGreaterThan(0.9);
  }

  @Test
  void residuaFindsTheCloneWithoutLabelsInBothItsWays() {
    assertThat(anchored(SMALL).confusion().f1()).isGreaterThan(0.9);
    Run clustered = SMALL.run(Method.RESIDUA, ExperimentOptions.PUBLISHED).best();
    assertThat(clustered.answer().scoring()).isEqualTo(Answer.Scoring.BEST_CLUSTER);
    assertThat(clustered.confusion().f1()).isGreaterThan(0.9);
  }

  @Test
  void residuaObeysOrRefusesTheMostSteps() {
    Spiked file = Spiked.of(3000);
    var screen = AnchoredMethod.of(file.sample().table(), file.features(), Optional.empty());
    ExperimentOptions few = ExperimentOptions.PUBLISHED.withSteps(70);
    assertThat(file.run(Method.RESIDUA, few).best().curve().getLast().step()).isEqualTo(70);
    assertThatThrownBy(() -> file.run(Method.RESIDUA, few, screen))
        .hasMessageContaining("at least 200 steps");
    Run anchored = file.run(Method.RESIDUA, few.withSteps(215), screen).best();
    assertThat(anchored.answer().scoring()).isEqualTo(Answer.Scoring.ALL_EVENTS);
    assertThat(anchored.curve().getLast().step()).isEqualTo(215);
  }

  @Test
  void repeatsGiveTheBestAndTheMedian() {
    MethodResult result =
        Spiked.of(3000).run(Method.FLOWMEANS, ExperimentOptions.PUBLISHED.withRepeats(3));
    double[] sorted = result.repeats().stream().mapToDouble(Confusion::mcc).sorted().toArray();
    assertThat(result.median(Confusion::mcc)).isEqualTo(sorted[1]);
    assertThat(result.best().confusion().mcc()).isEqualTo(sorted[2]);
  }

  @Test
  void fourClassesAreLymphocytesMonocytesGranulocytesAndDebris() {
    SimulatedSample sample = SMALL.sample();
    Exploration found =
        new Explorer(4, true, 1)
            .run(sample.table(), SMALL.features(), Devices.open("simd"), _ -> {}, Progress.NONE);
    List<EventKind.Kind> kinds = List.of(EventKind.Kind.values());
    int[] rows =
        IntStream.range(0, 20_000)
            .filter(event -> sample.population(event).kind() != EventKind.Kind.ARTEFACT)
            .toArray();
    int[] truth =
        Arrays.stream(rows).map(e -> kinds.indexOf(sample.population(e).kind())).toArray();
    int[] classes = Arrays.stream(rows).map(event -> found.classes()[event]).toArray();
    assertThat(Partitions.adjustedRand(truth, classes)).isGreaterThan(0.8);
    for (int kind = 0; kind < 4; kind++) {
      int own = kind;
      assertThat(Partitions.bestMatch(classes, i -> truth[i] == own).confusion().f1())
          .isGreaterThan(0.7);
    }
    assertThat(found.profiles().getFirst().medians()[found.channels().indexOf("SSC-A")])
        .isPositive();
  }

  @Test
  void labelsAndTimeAreNeverInputs() {
    EventTable table = SMALL.sample().labelled("CD99");
    Set<Integer> labels = Set.of(table.indexOf("CD99").orElseThrow());
    assertThat(Features.of(table, List.of(), labels).names())
        .containsExactly(
            "FSC-A", "SSC-A", "CD81", "CD79b", "CD5", "CD19", "CD43", "CD20", "CD22", "CD3");
    assertThat(Features.of(table, List.of("cd19", "APC-A"), labels).names())
        .containsExactly("CD19", "CD43");
    assertThatThrownBy(() -> Features.of(table, List.of("CD19", "CD99"), labels))
        .hasMessageContaining("cannot also be a channel");
  }

  private static Run anchored(Spiked file) {
    var screen = AnchoredMethod.of(file.sample().table(), file.features(), Optional.empty());
    Run run = file.run(Method.RESIDUA, ExperimentOptions.PUBLISHED, screen).best();
    assertThat(run.answer().scoring()).isEqualTo(Answer.Scoring.ALL_EVENTS);
    return run;
  }
}
