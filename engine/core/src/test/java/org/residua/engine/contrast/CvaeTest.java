package org.residua.engine.contrast;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.residua.engine.linear.Moments;
import org.residua.engine.work.Progress;

class CvaeTest {
  private final Curved curved = Curved.draw(1, 1500);
  private final Contrast contrast = new Contrast(curved.data(), Scaling.AUTOMATIC);

  @Test
  void findsAndDenoisesClassesUnderACurvedBackground() {
    ContrastFit pca = contrast.fit(ContrastSettings.of(ContrastMethod.PCA), Progress.NONE);
    ContrastFit fit = contrast.fit(ContrastSettings.of(ContrastMethod.CVAE), Progress.NONE);
    assertThat(Separation.silhouette(pca.target(), row -> row % 3)).isLessThan(0.1);
    assertThat(Separation.silhouette(fit.target(), row -> row % 3)).isGreaterThan(0.7);
    assertThat(error(((ContrastFit.Denoised) fit.detail()).columns()))
        .isLessThan(0.05 * error(curved.data().target()));
    // A round averages 12,800 rows whose bounds spread by a few nats.
    double[] bound = fit.objective();
    for (int round = 1; round < bound.length; round++) {
      assertThat(bound[round]).isGreaterThan(bound[round - 1] - 0.3);
    }
    assertThat(bound[bound.length - 1]).isGreaterThan(bound[0] + 10);
  }

  @Test
  void theSeedAloneDecidesThePlot() {
    ContrastSettings.Builder brief = new ContrastSettings.Builder(ContrastMethod.CVAE).steps(20);
    float[][] first = contrast.fit(brief.build(), Progress.NONE).target();
    assertThat(contrast.fit(brief.build(), Progress.NONE).target()).isDeepEqualTo(first);
    assertThat(contrast.fit(brief.seed(2).build(), Progress.NONE).target()[0])
        .isNotEqualTo(first[0]);
  }

  /** The variance of what is left when the clean classes are taken away. */
  private double error(float[][] columns) {
    float[][] rest = new float[columns.length][columns[0].length];
    for (int i = 0; i < rest.length; i++) {
      for (int row = 0; row < rest[i].length; row++) {
        rest[i][row] = columns[i][row] - curved.clean()[i][row];
      }
    }
    return Moments.of(rest).totalVariance();
  }
}
