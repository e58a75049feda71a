package org.residua.engine.model;

import static org.residua.engine.model.MlpShape.HIDDEN_LAYERS;

import java.util.Arrays;
import org.residua.engine.compute.Buffer;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;

/** A trained network, with its running statistics folded into its weights and biases. */
public final class FrozenMlp {
  private final MlpShape shape;

  /**
   * In the order of {@link MlpShape}, with each hidden layer's biases in the place of its gains.
   */
  private final float[] folded;

  /** Takes values in the order of {@link MlpShape}. */
  public FrozenMlp(MlpShape shape, float[] values) {
    this.shape = shape;
    folded = Arrays.copyOf(values, shape.trainable());
    int hidden = shape.hidden();
    for (int layer = 0; layer < HIDDEN_LAYERS; layer++) {
      for (int unit = 0; unit < hidden; unit++) {
        int gain = shape.affineAt(layer) + unit;
        int mean = shape.runningAt(layer) + unit;
        float scale = values[gain] / (float) Math.sqrt(values[mean + hidden] + LayerOp.EPSILON);
        folded[gain] = values[gain + hidden] - scale * values[mean];
        int first = shape.weightsAt(layer) + unit * shape.fanIn(layer);
        for (int i = first; i < first + shape.fanIn(layer); i++) {
          folded[i] *= scale;
        }
      }
    }
  }

  /** Puts the network on a tape, and returns its first {@code outputs} outputs. */
  public Matrix apply(Tape tape, Matrix input, int outputs) {
    return apply(tape, input, outputs, tape.matrix(2 * shape.hidden(), input.rows()));
  }

  /**
   * As above, with the hidden layers in {@code spare}: networks that share it stay in the cache.
   */
  Matrix apply(Tape tape, Matrix input, int outputs, Matrix spare) {
    Buffer values = tape.workspace().allocate(folded.length);
    tape.workspace().write(values, 0, folded, 0, folded.length);
    Matrix x = input;
    for (int layer = 0; layer <= HIDDEN_LAYERS; layer++) {
      boolean hidden = layer < HIDDEN_LAYERS;
      int units = hidden ? shape.hidden() : outputs;
      Matrix out =
          hidden
              ? spare.features(layer * units, (layer + 1) * units)
              : tape.matrix(units, x.rows());
      Matrix weights = Matrix.dense(values, shape.weightsAt(layer), units, shape.fanIn(layer));
      Matrix bias = Matrix.dense(values, shape.affineAt(layer), 1, units);
      x = tape.add(new LayerOp.Linear(x, weights, bias, hidden, out)).out();
    }
    return x;
  }
}
