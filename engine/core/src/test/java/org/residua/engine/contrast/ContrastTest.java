package org.residua.engine.contrast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.work.Progress;

class ContrastTest {
  @ParameterizedTest
  @CsvSource({
    "PCA,0,0.2",
    "CPCA,0.40,1",
    "CLVM,0.35,1",
    "ROBUST,0.35,1",
    "ARD,0.35,1",
    "SPARSE,0.45,1",
    "CVAE,0.25,1"
  })
  void separatesTheGenotypesOfMice(ContrastMethod method, double least, double most)
      throws IOException {
    Mice mice = Mice.read();
    ContrastFit fit =
        new Contrast(mice.data(), Scaling.AUTOMATIC)
            .fit(ContrastSettings.of(method), Progress.NONE);
    assertThat(mice.silhouette(fit.target())).isBetween(least, most);
    assertThat(fit.scaling()).isEqualTo(Scaling.OWN);
    if (method != ContrastMethod.CVAE) {
      assertNeverFalls(fit);
    }
  }

  @Test
  void alphaOfZeroIsPca() {
    Contrast contrast = new Contrast(PlantedFactors.draw(1, 300, 8, 2, 8).data(), Scaling.OWN);
    ContrastSettings zero = new ContrastSettings.Builder(ContrastMethod.CPCA).alpha(0.0).build();
    assertThat(contrast.fit(zero, Progress.NONE).target()[1])
        .containsExactly(
            contrast.fit(ContrastSettings.of(ContrastMethod.PCA), Progress.NONE).target()[1],
            within(1e-4f));
  }

  /** Tiny tables, constant and repeated columns, empty rows and infinite values. */
  @Property(tries = 150, seed = "3")
  void anyTableGivesAFinitePlotAndARisingObjective(
      @ForAll @IntRange(min = 2, max = 9) int width,
      @ForAll @IntRange(min = 3, max = 40) int rows,
      @ForAll @IntRange(max = 5) int method,
      @ForAll Scaling scaling,
      @ForAll long seed) {
    Random random = new Random(seed);
    ContrastData data =
        new ContrastData(
            PlantedFactors.names(width),
            awkward(width, rows, random),
            awkward(width, 43 - rows, random));
    ContrastFit fit =
        new Contrast(data, scaling)
            .fit(ContrastSettings.of(ContrastMethod.values()[method]), Progress.NONE);
    for (float[] axis : fit.target()) {
      assertThat(axis)
          .hasSize(rows)
          .doesNotContain(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
    }
    assertThat(fit.markers()).allSatisfy(marker -> assertThat(marker.weight()).isBetween(0.0, 1.0));
    assertNeverFalls(fit);
  }

  @Test
  void aColumnWithoutValuesIsNamed() {
    ContrastData data = PlantedFactors.draw(1, 20, 4, 1, 4).data();
    Arrays.fill(data.background()[2], Float.NaN);
    assertThatThrownBy(
            () ->
                new Contrast(data, Scaling.OWN)
                    .fit(ContrastSettings.of(ContrastMethod.CLVM), Progress.NONE))
        .hasMessageEndingWith("The background has no value in m2");
  }

  @Test
  void aFitStopsWhenCancelled() {
    Contrast contrast =
        new Contrast(PlantedFactors.draw(1, 300, 8, 2, 8).withMissing(0.2).data(), Scaling.OWN);
    AtomicInteger reports = new AtomicInteger();
    Progress impatient =
        (_, _) -> {
          if (reports.incrementAndGet() > 5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> contrast.fit(ContrastSettings.of(ContrastMethod.ROBUST), impatient))
        .isInstanceOf(CancellationException.class);
  }

  static void assertNeverFalls(ContrastFit fit) {
    double[] objective = fit.objective();
    assertThat(objective.length > 0).isEqualTo(fit.method().isLinearModel());
    for (int round = 1; round < objective.length; round++) {
      double rounding = 1e-7 * Math.abs(objective[round - 1]) + 1e-7;
      assertThat(objective[round]).isGreaterThan(objective[round - 1] - rounding);
    }
  }

  private static float[][] awkward(int width, int rows, Random random) {
    float[][] columns = new float[width][rows];
    for (int i = 0; i < width; i++) {
      int kind = i == 0 ? 0 : random.nextInt(6);
      for (int row = 0; row < rows; row++) {
        float value = (float) random.nextGaussian();
        columns[i][row] =
            switch (kind) {
              case 1 -> 7;
              case 2 -> columns[0][row];
              case 3 -> row > 0 && value > 0 ? Float.NaN : value;
              case 4 -> row == 1 ? Float.POSITIVE_INFINITY : 100 * value;
              default -> value;
            };
      }
    }
    return columns;
  }
}
