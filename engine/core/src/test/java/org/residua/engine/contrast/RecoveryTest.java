package org.residua.engine.contrast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.work.Progress;

/** Each variant must give back what was planted in data drawn from its own model. */
class RecoveryTest {
  @ParameterizedTest
  @EnumSource(names = {"CPCA", "CLVM", "ROBUST", "ARD", "SPARSE"})
  void plotsThePlantedCoordinatesThatPcaMisses(ContrastMethod method) {
    PlantedFactors planted = PlantedFactors.draw(1, 1500, 24, 4, 24);
    assertThat(planted.agreement(fit(planted, Scaling.AUTOMATIC, method))).isGreaterThan(0.97);
    assertThat(planted.agreement(fit(planted, Scaling.AUTOMATIC, ContrastMethod.PCA)))
        .isLessThan(0.3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25})
  void gaussianFindsThePlaneAndTheNoiseWithValuesMissing(double share) {
    PlantedFactors planted = PlantedFactors.draw(2, 6000, 16, 3, 16).withMissing(share);
    ContrastFit fit = fit(planted, Scaling.COMMON, ContrastMethod.CLVM);
    assertThat(planted.angleTo(fit)).isLessThan(8);
    assertThat(planted.agreement(fit)).isGreaterThan(0.95);
    // Filling the gaps with means would make this several times too large.
    double unit = Math.pow(planted.length() / length(fit), 2);
    assertThat(((ContrastFit.Latent) fit.detail()).noise() * unit)
        .isCloseTo(PlantedFactors.NOISE * PlantedFactors.NOISE, within(0.02));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void robustFindsThePlaneWhereGaussianFails(boolean wholeRows) {
    PlantedFactors planted = PlantedFactors.draw(3, 6000, 16, 3, 16).withOutliers(wholeRows);
    assertThat(planted.angleTo(fit(planted, Scaling.COMMON, ContrastMethod.ROBUST))).isLessThan(10);
    assertThat(planted.angleTo(fit(planted, Scaling.COMMON, ContrastMethod.CLVM)))
        .isGreaterThan(45);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5, 8})
  void relevanceKeepsTheTrueSharedDimension(int shared) {
    ContrastFit fit =
        fit(
            PlantedFactors.draw(shared, 1000, 30, shared, 30),
            Scaling.AUTOMATIC,
            ContrastMethod.ARD);
    ContrastFit.Latent found = (ContrastFit.Latent) fit.detail();
    assertThat(found.sharedVariances()).hasSize(20);
    assertThat(found.sharedKept()).isEqualTo(shared);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 10})
  void sparseChoosesExactlyThePlantedMarkers(int markers) {
    ContrastFit fit =
        fit(
            PlantedFactors.draw(markers, 1000, 40, 3, markers),
            Scaling.AUTOMATIC,
            ContrastMethod.SPARSE);
    assertThat(fit.leading())
        .extracting(ContrastFit.Marker::name)
        .containsExactlyInAnyOrderElementsOf(PlantedFactors.names(markers));
  }

  @Test
  void aWideTableGivesThePlantedCoordinates() {
    PlantedFactors planted = PlantedFactors.draw(5, 600, 200, 5, 30);
    assertThat(planted.agreement(fit(planted, Scaling.AUTOMATIC, ContrastMethod.CPCA)))
        .isGreaterThan(0.9);
  }

  /** Also requires of every fit here that its objective never fell. */
  private static ContrastFit fit(PlantedFactors planted, Scaling scaling, ContrastMethod method) {
    ContrastFit fit =
        new Contrast(planted.data(), scaling).fit(ContrastSettings.of(method), Progress.NONE);
    ContrastTest.assertNeverFalls(fit);
    return fit;
  }

  private static double length(ContrastFit fit) {
    return Math.sqrt(
        fit.markers().stream()
            .flatMapToDouble(m -> Arrays.stream(m.loadings()))
            .map(w -> w * w)
            .sum());
  }
}
