package org.residua.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.simd.SimdDevice;

/** One seed gives one model, and one model gives one score. */
class DeterminismTest {
  private static final int STEPS = 8;

  /** What a new JVM runs. */
  public static void main(String[] args) {
    System.out.print(fingerprint(new SimdDevice(1)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-XX:TieredStopAtLevel=1", "-XX:MaxVectorSize=16", "-XX:MaxVectorSize=32"})
  void aColdJvmOnOneThreadAgreesWithAWarmOneOnTwo(String option) throws IOException {
    Device device = new SimdDevice(2);
    try (Trainer warming = Planted.trainer(device, Planted.SMALL)) {
      warming.run(500);
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(option, "--add-modules=jdk.incubator.vector"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), getClass().getName()));
    Process cold = new ProcessBuilder(command).start();
    assertThat(new String(cold.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualTo(fingerprint(device));
  }

  @Test
  void groupingTheStepsChangesNothing() {
    try (Trainer whole = Planted.trainer(new SimdDevice(2), Planted.SMALL);
        Trainer parts = Planted.trainer(new SimdDevice(1), Planted.SMALL)) {
      whole.run(30);
      parts.run(7);
      parts.strata(Planted.strata());
      parts.run(23);
      assertThat(parts.weights().values()).isEqualTo(whole.weights().values());
    }
  }

  @Test
  void aScoreDependsOnNeitherItsNeighboursNorOtherThreads() {
    float[][] cells = Planted.cells(5000, 1, 1);
    try (Scorer scorer = new Scorer(new SimdDevice(2), Weights.initial(Planted.SMALL, 1))) {
      float[] whole = scorer.logits(cells)[0];
      IntStream.of(0, 1, 191, 1537, 4999, 5000)
          .parallel()
          .forEach(
              from ->
                  assertThat(scorer.logits(cells, from, 5000)[0])
                      .isEqualTo(Arrays.copyOfRange(whole, from, 5000)));
    }
  }

  private static String fingerprint(Device device) {
    try (Trainer trainer = Planted.trainer(device, Planted.SMALL)) {
      Losses losses = trainer.run(STEPS);
      float[][] cells = Planted.cells(100, 2, 1);
      try (Scorer scorer = new Scorer(device, trainer.weights())) {
        float[][] all = {trainer.weights().values(), scorer.probability(cells), scorer.fit(cells)};
        return losses + " " + Arrays.deepHashCode(all);
      }
    }
  }
}
