package org.residua.engine.train;

import java.util.List;
import org.residua.engine.model.Architecture;

/**
 * How an assay model is trained.
 *
 * @param latent the units of each Gaussian layer
 * @param mostSteps training stops sooner once held-out anchors stop improving
 * @param elboWeight 1, or 0 to train the classifier alone
 */
public record TrainingOptions(
    long seed, List<Integer> latent, int upWidth, int downWidth, int mostSteps, double elboWeight) {
  /** A compact network, which screens as well as the published one at a twentieth of its cost. */
  public static final TrainingOptions DEFAULT =
      new TrainingOptions(1, List.of(16, 8, 4), 64, 64, 3000, 1);

  private static final int MOST_VIRTUAL_TUBES = 200;

  public TrainingOptions {
    latent = List.copyOf(latent);
    if (mostSteps < 200) {
      throw new IllegalArgumentException("training needs at least 200 steps");
    }
  }

  public TrainingOptions withSeed(long other) {
    return new TrainingOptions(other, latent, upWidth, downWidth, mostSteps, elboWeight);
  }

  public TrainingOptions withMostSteps(int steps) {
    return new TrainingOptions(seed, latent, upWidth, downWidth, steps, elboWeight);
  }

  public TrainingOptions withElboWeight(double weight) {
    return new TrainingOptions(seed, latent, upWidth, downWidth, mostSteps, weight);
  }

  /** With the sizes of the paper's network. */
  public TrainingOptions withPublishedNetwork() {
    Architecture paper = Architecture.published(1);
    return new TrainingOptions(
        seed, paper.latent(), paper.upWidth(), paper.downWidth(), mostSteps, elboWeight);
  }

  /** How many virtual tubes set the cut-offs. Brief training has few. */
  public int virtualTubes() {
    return (int) Math.min(MOST_VIRTUAL_TUBES, (long) mostSteps * mostSteps / 45_000);
  }

  public Architecture architecture(int inputs) {
    return new Architecture(inputs, latent, upWidth, downWidth, 2);
  }
}
