package org.residua.engine.compare;

import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.Temperature;

/**
 * The choices of an experiment. {@link #PUBLISHED} has those of the paper and, for the clustering
 * methods, of Weber and Robinson.
 *
 * @param steps the most training steps of each network
 * @param layers the HCDVAE's Gaussian layers: 128 units, then half as many in each
 * @param beta the KL weight of the beta-VAE, which the paper does not give
 * @param clusters for flowMeans and Rclusterpp; 0 lets flowMeans choose, and gives Rclusterpp 40
 */
public record ExperimentOptions(
    List<Method> methods,
    int repeats,
    long seed,
    int steps,
    int layers,
    double beta,
    Cooling temperature,
    int clusters) {
  public static final int MOST_REPEATS = 100;
  public static final int MOST_STEPS = 100_000;
  public static final int MOST_LAYERS = 6;
  public static final int MOST_CLUSTERS = 1000;
  public static final ExperimentOptions PUBLISHED =
      new ExperimentOptions(List.of(Method.values()), 1, 1, 3500, 3, 2, Cooling.FIXED, 40);

  /** How the temperature of the Concrete layer moves. */
  public enum Cooling {
    /** At 0.66. */
    FIXED,
    /** In a straight line from 1 to 0.3 over the training. */
    ANNEALED,
    /** Trained with the weights, from 0.66. */
    LEARNT;

    Temperature over(int steps) {
      return switch (this) {
        case FIXED -> Temperature.fixed(Temperature.PUBLISHED);
        case ANNEALED -> Temperature.annealed(1, 0.3, steps);
        case LEARNT -> Temperature.learnt();
      };
    }
  }

  public ExperimentOptions {
    methods = methods.stream().distinct().toList();
    require(!methods.isEmpty(), "choose at least one method");
    require(repeats >= 1 && repeats <= MOST_REPEATS, "repeats must be from 1 to 100");
    require(steps >= 1 && steps <= MOST_STEPS, "steps must be from 1 to 100,000");
    require(layers >= 1 && layers <= MOST_LAYERS, "layers must be from 1 to 6");
    require(beta > 0 && beta <= 1000, "beta must be above 0 and at most 1,000");
    require(
        clusters == 0 || (clusters >= 2 && clusters <= MOST_CLUSTERS),
        "clusters must be 0, or from 2 to 1,000");
  }

  public ExperimentOptions withMethods(List<Method> chosen) {
    return new ExperimentOptions(chosen, repeats, seed, steps, layers, beta, temperature, clusters);
  }

  public ExperimentOptions withRepeats(int count) {
    return new ExperimentOptions(methods, count, seed, steps, layers, beta, temperature, clusters);
  }

  public ExperimentOptions withSteps(int count) {
    return new ExperimentOptions(
        methods, repeats, seed, count, layers, beta, temperature, clusters);
  }

  Architecture architecture(int inputs) {
    Architecture paper = Architecture.published(inputs);
    List<Integer> units =
        IntStream.range(0, layers).mapToObj(layer -> paper.latent().getFirst() >> layer).toList();
    return new Architecture(inputs, units, paper.upWidth(), paper.downWidth(), 2);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
