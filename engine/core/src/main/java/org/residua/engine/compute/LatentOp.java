package org.residua.engine.compute;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stochastic layers and their terms of the objective, one value for each cell.
 *
 * <p>A Gaussian's {@code head} has its means and then as many raw variances: variance =
 * softplus(raw) + {@link #VARIANCE_FLOOR}. A {@code weight} is a scalar that holds the term's
 * factor in the loss, the division by the batch size included.
 */
public sealed interface LatentOp extends Op {
  float VARIANCE_FLOOR = 1e-4f;

  /** z = mean + sd * noise, and its log density. */
  record Sample(Matrix head, Matrix noise, Matrix z, Matrix logDensity) implements LatentOp {
    @Override
    public List<Matrix> reads() {
      return List.of(head, noise);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(z, logDensity);
    }
  }

  /** The gradient at a sample's head: from that at z, and from a loss of weight * log density. */
  record SampleGradient(Sample sample, Matrix zGradient, Matrix weight, Matrix headGradient)
      implements LatentOp {
    @Override
    public List<Matrix> reads() {
      return List.of(sample.head(), sample.noise(), zGradient, weight);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(headGradient);
    }
  }

  /** Where a {@link Likelihood} writes the gradients of a loss of -weight * log density. */
  record Gradients(Matrix weight, Matrix head, Matrix value) {}

  /** The log density of {@code value} under a Gaussian. */
  record Likelihood(Matrix head, Matrix value, Matrix logDensity, @Nullable Gradients gradients)
      implements LatentOp {
    @Override
    public List<Matrix> reads() {
      return gradients == null ? List.of(head, value) : List.of(head, value, gradients.weight());
    }

    @Override
    public List<Matrix> writes() {
      return gradients == null
          ? List.of(logDensity)
          : List.of(logDensity, gradients.head(), gradients.value());
    }
  }

  /**
   * A Concrete sample, y = softmax((l + g) / temperature), from logits l and Gumbel noise g, which
   * has a feature for each of the K classes. With a single logit there are two classes: class 0's
   * logit is zero, and y holds class 1 alone.
   *
   * <p>{@code divergence} is the Monte Carlo KL from the uniform prior (Maddison et al., eq. 20).
   * The temperature cancels in it, leaving sum(l) + K (logsumexp(-l - g) - logsumexp(-g)).
   */
  record Concrete(Matrix logits, Matrix noise, Matrix logTemperature, Matrix y, Matrix divergence)
      implements LatentOp {
    @Override
    public List<Matrix> reads() {
      return List.of(logits, noise, logTemperature);
    }

    @Override
    public List<Matrix> writes() {
      return List.of(y, divergence);
    }
  }

  /**
   * The known classes of a batch.
   *
   * @param classes each cell's class, or -1
   * @param crossEntropy receives -log softmax(l) of that class, or 0
   */
  record Anchors(Matrix classes, Matrix weight, Matrix crossEntropy) {}

  /**
   * The gradients at a Concrete's logits and, cell by cell, at its log temperature: from that at y,
   * from a loss of weight * divergence, and from the anchors' cross-entropy.
   */
  record ConcreteGradient(
      Concrete sample,
      Matrix yGradient,
      Matrix weight,
      Anchors anchors,
      Matrix logitGradient,
      Matrix temperatureGradient)
      implements LatentOp {
    @Override
    public List<Matrix> reads() {
      return List.of(
          sample.logits(),
          sample.noise(),
          sample.logTemperature(),
          yGradient,
          weight,
          anchors.classes(),
          anchors.weight());
    }

    @Override
    public List<Matrix> writes() {
      return List.of(anchors.crossEntropy(), logitGradient, temperatureGradient);
    }
  }
}
