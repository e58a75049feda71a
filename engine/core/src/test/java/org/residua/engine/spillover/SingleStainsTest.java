package org.residua.engine.spillover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;
import org.residua.fcs.SpilloverStatus;

class SingleStainsTest {
  private static final List<String> TEN =
      List.of(
          "BV421-A",
          "BV510-A",
          "BV605-A",
          "FITC-A",
          "PE-A",
          "PerCP-Cy5-5-A",
          "PE-Cy7-A",
          "APC-A",
          "APC-R700-A",
          "APC-H7-A");

  private static double worst(SingleStains found, double[][] truth) {
    List<List<Double>> rows = found.matrix().spectra().rows();
    assertThat(rows).hasSize(truth.length);
    return IntStream.range(0, truth.length * truth.length)
        .mapToDouble(
            i ->
                Math.abs(
                    rows.get(i / truth.length).get(i % truth.length)
                        - truth[i / truth.length][i % truth.length]))
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void tenColoursAreRecoveredInAnyOrder(long seed) {
    SimulatedControls bench = new SimulatedControls(seed, TEN);
    List<EventTable> stains = new ArrayList<>(bench.stains());
    Collections.shuffle(stains, new Random(seed));
    SingleStains found = SingleStains.of(stains, Optional.of(bench.unstained()), Progress.NONE);
    assertThat(worst(found, bench.spill())).isLessThan(0.005);
    assertThat(found.stains().get(5).file()).isEqualTo("stain-5.fcs");
    assertThat(found.stains().get(5).saturated()).isGreaterThan(500);
  }

  /** Every monocyte or granulocyte is stained in some controls, so others must lend theirs. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void tenColoursAreRecoveredWithoutAnUnstainedControl(long seed) {
    SimulatedControls bench = new SimulatedControls(seed, TEN);
    SingleStains found = SingleStains.of(bench.stains(), Optional.empty(), Progress.NONE);
    assertThat(worst(found, bench.spill())).isLessThan(0.005);
    assertThat(found.warnings()).noneMatch(line -> line.contains("no unstained events"));
  }

  @Test
  void aDyeThatIsBrighterInItsNeighboursDetectorKeepsItsOwn() {
    SimulatedControls bench = new SimulatedControls(4, TEN.subList(0, 4));
    bench.spill()[1][2] = 1.4;
    List<EventTable> files = new ArrayList<>(bench.stains());
    files.add(2, bench.unstained());
    SingleStains found = SingleStains.of(files, Optional.empty(), Progress.NONE);
    assertThat(worst(found, bench.spill())).isLessThan(0.005);
    assertThat(found.warnings())
        .anyMatch(line -> line.startsWith("unstained.fcs shows no stain"))
        .anyMatch(line -> line.startsWith("stain-1.fcs is brighter in BV605-A"));
  }

  @Test
  void theMatchIsTheBestOfAllThatArePossible() {
    Random random = new Random(5);
    for (int round = 0; round < 200; round++) {
      double[][] light =
          Stream.generate(() -> random.doubles(4, 0.01, 1).toArray())
              .limit(3)
              .toArray(double[][]::new);
      int[] holders = DetectorMatch.of(light);
      double best =
          IntStream.range(0, 64)
              .filter(i -> IntStream.of(i % 4, i / 4 % 4, i / 16).distinct().count() == 3)
              .mapToDouble(i -> light[0][i % 4] * light[1][i / 4 % 4] * light[2][i / 16])
              .max()
              .orElseThrow();
      assertThat(
              IntStream.range(0, 4)
                  .filter(d -> holders[d] >= 0)
                  .mapToDouble(d -> light[holders[d]][d])
                  .reduce(1, (a, b) -> a * b))
          .isCloseTo(best, within(1e-12));
    }
  }

  @Test
  void realControlsGiveFlowCoresMatrix() throws IOException {
    Path folder = Shared.path("gating/single-stains");
    List<EventTable> files =
        IntStream.rangeClosed(1, 5)
            .mapToObj(i -> EventFiles.read(folder.resolve("060909.00" + i)))
            .toList();
    double[][] flowCore =
        Files.readAllLines(folder.resolve("flowcore-spillover.csv")).stream()
            .skip(1)
            .map(
                line ->
                    Arrays.stream(line.split(","))
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
            .toArray(double[][]::new);
    SingleStains found =
        SingleStains.of(files.subList(1, 5), Optional.of(files.getFirst()), Progress.NONE);
    assertThat(found.stains())
        .extracting(stain -> stain.file() + " " + stain.detector())
        .containsExactly(
            "060909.002 FL1-H", "060909.003 FL2-H", "060909.005 FL3-H", "060909.004 FL4-H");

    assertThat(worst(found, flowCore)).isLessThan(0.025);
    assertThat(SingleStains.of(files, Optional.empty(), Progress.NONE).matrix())
        .isEqualTo(found.matrix());
  }

  @Test
  void slipsAtTheBenchAreRefusedByName() {
    SimulatedControls bench = new SimulatedControls(6, TEN.subList(0, 3));
    List<EventTable> good = bench.stains();
    EventTable first =
        good.getFirst().toBuilder()
            .keyword("$P3V", "500")
            .describe(4, new Channel("BV605-A", "CD5", 262_144))
            .build();
    EventTable blank = bench.unstained();
    Map.of(
            "again.fcs: holds the same dye as stain-0.fcs",
                bench.control("again", 0, 0, 0.5, 30_000),
            "empty.fcs: shows no stain", bench.control("empty", 2, 0, 0, 0),
            "blinding.fcs: nearly all of its stained events are off scale",
                bench.control("blinding", 2, 0, 0.5, 1e6),
            "was run with BV421-A at 520 V, not 500 V",
                good.get(2).toBuilder().keyword("$P3V", "520").build(),
            "already compensated",
                good.get(2).toBuilder().noSpillover(SpilloverStatus.ALREADY_APPLIED).build())
        .forEach(
            (cause, third) ->
                assertThatThrownBy(
                        () ->
                            SingleStains.of(
                                List.of(first, good.get(1), third),
                                Optional.of(blank),
                                Progress.NONE))
                    .isInstanceOf(BadFileException.class)
                    .hasMessageContaining(cause));
    assertThatThrownBy(
            () -> SingleStains.of(List.of(first, good.get(1)), Optional.of(blank), Progress.NONE))
        .hasMessageContaining("has CD5 on BV605-A, for which there is no control");
    assertThatThrownBy(
            () ->
                SingleStains.of(
                    good.subList(0, 2),
                    Optional.of(bench.control("bright", 2, 0, 0.5, 90_000)),
                    Progress.NONE))
        .hasMessageContaining("bright.fcs: is not unstained");
  }
}
