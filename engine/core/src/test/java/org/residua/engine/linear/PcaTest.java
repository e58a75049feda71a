package org.residua.engine.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PcaTest {
  @Test
  void findsAPlantedDirectionFarFromZero() {
    Random random = new Random(1);
    float[][] columns = new float[2][50_000];
    for (int row = 0; row < 50_000; row++) {
      double along = 5 * random.nextGaussian();
      double across = random.nextGaussian();
      columns[0][row] = (float) (1e5 - 0.6 * along + 0.8 * across);
      columns[1][row] = (float) (0.8 * along + 0.6 * across);
    }
    Pca pca = Pca.of(Moments.of(columns), 3);
    assertThat(pca.projection().axes()[0]).containsExactly(new double[] {-0.6, 0.8}, within(0.01));
    assertThat(pca.variances()).containsExactly(new double[] {25, 1, 0}, within(0.4));
    assertThat(pca.explained(0)).isCloseTo(25 / 26.0, within(0.005));
    Moments plotted = Moments.of(pca.projection().apply(columns));
    assertThat(plotted.covariance()[0])
        .containsExactly(new double[] {pca.variances()[0], 0, 0}, within(1e-3));
  }

  @Test
  void leadingEigenvectorsOfAWideMatrixMatchTheFullSolution() {
    Random random = new Random(2);
    float[][] columns = new float[150][400];
    for (int i = 0; i < 150 * 400; i++) {
      columns[i / 400][i % 400] = (float) (random.nextGaussian() * (1 + 20.0 / (1 + i / 400)));
    }
    double[][] covariance = Moments.of(columns).covariance();
    Eigen full = Eigen.of(covariance);
    Eigen leading = Eigen.leading(covariance, 3);
    for (int k = 0; k < 3; k++) {
      assertThat(leading.values()[k]).isCloseTo(full.values()[k], within(1e-8));
      assertThat(leading.vectors()[k]).containsExactly(full.vectors()[k], within(1e-6));
    }
    assertThat(Eigen.leading(new double[150][150], 2).values()).containsExactly(0, 0);
  }

  @Property(tries = 30, seed = "1")
  void everyRouteGivesTheTextbookSums(
      @ForAll @IntRange(min = 1, max = 11) int width,
      @ForAll @IntRange(min = 1, max = 5000) int rows) {
    Random random = new Random(rows);
    float[][] columns = new float[width][rows];
    float[] weights = new float[rows];
    for (int i = 0; i < rows * width; i++) {
      columns[i % width][i / width] = random.nextFloat(10);
      weights[i / width] = 1 + i / width % 2;
    }
    int[] odd = IntStream.range(0, rows).filter(row -> row % 2 == 1).toArray();
    Moments whole = Moments.of(columns);
    double[][] raw = whole.about(new double[width]);
    Moments added = whole.plus(Moments.of(columns, odd));
    Moments weighted = Moments.weighted(columns, weights);
    for (int i = 0; i < width; i++) {
      for (int j = 0; j < width; j++) {
        double sum = 0;
        for (int row = 0; row < rows; row++) {
          sum += (double) columns[i][row] * columns[j][row];
        }
        assertThat(raw[i][j]).isCloseTo(sum / rows, within(1e-9));
      }
      assertThat(added.covariance()[i]).containsExactly(weighted.covariance()[i], within(1e-9));
    }
    Projection projection = Pca.of(whole, 1).projection();
    assertThat(Moments.of(projection.apply(columns)).covariance()[0][0])
        .isCloseTo(Pca.of(whole, 1).variances()[0], within(1e-3));
  }
}
