package org.residua.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.residua.engine.compute.CounterNoise;

/**
 * An HCDVAE, apart from any device.
 *
 * @param values each network as {@link MlpShape} orders it, then the log temperature
 */
public record Weights(Architecture architecture, float[] values) {
  public Weights {
    if (values.length != architecture.size()) {
      throw new IllegalArgumentException(
          "The network needs " + architecture.size() + " weights, not " + values.length);
    }
  }

  /** An untrained model. */
  public static Weights initial(Architecture architecture, long seed) {
    CounterNoise random = new CounterNoise(seed).split(-1);
    List<float[]> networks = new ArrayList<>();
    for (MlpShape shape : architecture.networks()) {
      networks.add(shape.initial(random.split(networks.size())));
    }
    return join(architecture, networks, (float) StrictMath.log(Temperature.PUBLISHED));
  }

  static Weights join(Architecture architecture, List<float[]> networks, float logTemperature) {
    float[] values = new float[architecture.size()];
    int at = 0;
    for (float[] network : networks) {
      System.arraycopy(network, 0, values, at, network.length);
      at += network.length;
    }
    values[at] = logTemperature;
    return new Weights(architecture, values);
  }

  /** The Concrete temperature that training had reached. */
  public double temperature() {
    return StrictMath.exp(logTemperature());
  }

  float logTemperature() {
    return values[values.length - 1];
  }

  /** Each network's values, in the order of {@link Architecture#networks}. */
  List<float[]> networks() {
    List<float[]> networks = new ArrayList<>();
    int at = 0;
    for (MlpShape shape : architecture.networks()) {
      networks.add(Arrays.copyOfRange(values, at, at + shape.size()));
      at += shape.size();
    }
    return networks;
  }
}
