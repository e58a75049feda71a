package org.residua.engine.compute.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SumsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void vectorsAndPlainLoopsGiveTheSameBits() {
    for (int rows = 0; rows < 200; rows++) {
      float[][] columns = {noise(rows), noise(rows)};
      assertThat(PlainSums.of(columns[0])).isEqualTo(Sums.of(columns[0]));
      assertThat(PlainSums.dot(columns[0], columns[1])).isEqualTo(Sums.dot(columns[0], columns[1]));
      float[] terms = noise(5);
      float[] lengths = Sums.squaredLengths(terms, columns, 2);
      for (int row = 0; row < rows; row++) {
        assertThat(PlainSums.squaredLength(terms, columns, 2, row)).isEqualTo(lengths[row]);
      }
    }
  }

  private float[] noise(int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }
}
