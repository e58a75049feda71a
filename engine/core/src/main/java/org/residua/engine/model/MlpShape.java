package org.residua.engine.model;

import java.util.Arrays;
import org.residua.engine.compute.CounterNoise;

/**
 * Two rectified, batch-normalised hidden layers and a linear one, and where their values lie in a
 * flat array. Model files store that order.
 *
 * <p>Each hidden layer has its weights (output by output), gains and shifts; then come the last
 * layer's weights and biases; then each hidden layer's running means and variances.
 */
public record MlpShape(int inputs, int hidden, int outputs) {
  static final int HIDDEN_LAYERS = 2;

  /** How many floats it has, running statistics included. */
  public int size() {
    return runningAt(HIDDEN_LAYERS);
  }

  /** Untrained values: weights and biases uniform within one over the root of the fan-in. */
  public float[] initial(CounterNoise random) {
    float[] values = new float[size()];
    for (int layer = 0; layer <= HIDDEN_LAYERS; layer++) {
      float bound = 1 / (float) Math.sqrt(fanIn(layer));
      int end = layer < HIDDEN_LAYERS ? affineAt(layer) : trainable();
      for (int i = weightsAt(layer); i < end; i++) {
        values[i] = bound * (2 * random.uniform(i) - 1);
      }
    }
    for (int layer = 0; layer < HIDDEN_LAYERS; layer++) {
      Arrays.fill(values, affineAt(layer), affineAt(layer) + hidden, 1);
      Arrays.fill(values, runningAt(layer) + hidden, runningAt(layer + 1), 1);
    }
    return values;
  }

  int fanIn(int layer) {
    return layer == 0 ? inputs : hidden;
  }

  int fanOut(int layer) {
    return layer == HIDDEN_LAYERS ? outputs : hidden;
  }

  int weightsAt(int layer) {
    return layer == 0 ? 0 : affineAt(layer - 1) + 2 * hidden;
  }

  /** Where a hidden layer's gains and shifts start, or the last layer's biases. */
  int affineAt(int layer) {
    return weightsAt(layer) + fanIn(layer) * fanOut(layer);
  }

  int trainable() {
    return affineAt(HIDDEN_LAYERS) + outputs;
  }

  int runningAt(int layer) {
    return trainable() + 2 * hidden * layer;
  }
}
