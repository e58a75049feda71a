package org.residua.engine.contrast.latent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;

/** The low-rank shortcuts against the textbook's formulas on the whole covariance. */
class RowSetTest {
  private static final SimpleMatrix LOADINGS =
      new SimpleMatrix(new double[][] {{1, -2, 0.5}, {0.3, 1, 2}});
  private static final double NOISE = 0.4;
  private static final SimpleMatrix WHOLE =
      LOADINGS.transpose().mult(LOADINGS).plus(NOISE, SimpleMatrix.identity(3));
  private static final SimpleMatrix SEEN = WHOLE.extractMatrix(0, 2, 0, 2);
  private static final SimpleMatrix VALUES = new SimpleMatrix(new double[] {1.5, -0.5});

  private final RowSet rows =
      new RowSet(new float[][] {{1.5f}, {-0.5f}, {Float.NaN}}, new float[] {1});
  private final double distance = VALUES.dot(SEEN.solve(VALUES));

  @Test
  void aMissingValueIsLeftOutOfTheLikelihood() {
    RowSet.Expected expected =
        rows.expect(new double[3], LOADINGS, NOISE, Double.POSITIVE_INFINITY, () -> {});
    SimpleMatrix link = WHOLE.extractMatrix(0, 2, 2, 3);
    assertThat(expected.logLikelihood())
        .isCloseTo(-(Math.log(SEEN.determinant()) + distance) / 2, within(1e-10));
    assertThat(expected.moments().mean()[2]).isCloseTo(link.dot(SEEN.solve(VALUES)), within(1e-6));
    assertThat(expected.doubt().get(2, 2))
        .isCloseTo(WHOLE.get(2, 2) - link.dot(SEEN.solve(link)), within(1e-10));
    assertThat((double) rows.embed(new double[3], LOADINGS, NOISE, 1)[0][0])
        .isCloseTo(LOADINGS.extractMatrix(1, 2, 0, 2).dot(SEEN.solve(VALUES)), within(1e-6));
  }

  @Test
  void aHeavyTailWeighsARowByItsDistance() {
    RowSet.Expected expected = rows.expect(new double[3], LOADINGS, NOISE, 4, () -> {});
    assertThat(expected.moments().weight()).isCloseTo(6 / (4 + distance), within(1e-6));
    assertThat(expected.logLikelihood())
        .isCloseTo(-Math.log(SEEN.determinant()) / 2 - 3 * Math.log1p(distance / 4), within(1e-10));
  }
}
