package org.residua.engine.compute;

import java.util.List;

/** What surrounds the networks in a step: noise, the batch, sums and the optimiser. */
public sealed interface BatchOp extends Op {
  enum Distribution {
    NORMAL,
    GUMBEL
  }

  /**
   * Fills {@code out} with the {@link CounterNoise} of a stream at the scalar {@code step}. An
   * element's index is feature * rows + row.
   */
  record Noise(Distribution distribution, long stream, Matrix step, Matrix out) implements BatchOp {
    @Override
    public List<Matrix> reads() {
      return List.of(step);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(out);
    }
  }

  /**
   * Cells that stay on the device.
   *
   * @param cells a feature for each cell and a row for each input, so that a cell is contiguous
   * @param first for each row of the batch, the first cell that it may be drawn from
   * @param count and how many cells follow
   */
  record Pool(Matrix cells, int[] first, int[] count) {}

  /** Each row of {@code out} is a cell drawn by {@link CounterNoise#below}, plus sd * noise. */
  record Draw(Pool pool, long stream, Matrix step, Matrix sd, Matrix noise, Matrix out)
      implements BatchOp {
    @Override
    public List<Matrix> reads() {
      return List.of(pool.cells(), step, sd, noise);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(out);
    }
  }

  /** out = a + b, where out may be either of them. */
  record Add(Matrix a, Matrix b, Matrix out) implements BatchOp {
    @Override
    public List<Matrix> reads() {
      return List.of(a, b);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(out);
    }
  }

  /** Row f of {@code out} is the sum of feature f, added to what is there if {@code accumulate}. */
  record Sum(Matrix x, boolean accumulate, Matrix out) implements BatchOp {
    @Override
    public List<Matrix> reads() {
      return List.of(x);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(out);
    }
  }

  /**
   * One step of Adam on one padded feature: values -= rate * first / (sqrt(second) + epsilon). The
   * scalars {@code rate} and {@code epsilon} carry the bias corrections.
   */
  record Adam(
      Matrix values, Matrix gradient, Matrix first, Matrix second, Matrix rate, Matrix epsilon)
      implements BatchOp {
    public static final float FIRST_DECAY = 0.9f;
    public static final float SECOND_DECAY = 0.999f;

    @Override
    public List<Matrix> reads() {
      return List.of(gradient, rate, epsilon);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(values, first, second);
    }
  }
}
