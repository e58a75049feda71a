package org.residua.engine.contrast;

import static java.util.Objects.requireNonNullElse;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Devices;
import org.residua.engine.contrast.latent.InverseGamma;

/**
 * The settings of a fit. Each method reads those that concern it, and chooses the absent ones from
 * the data.
 *
 * @param dimensions of t
 * @param shared the dimensions of z; for ARD, the most that it may keep
 * @param alpha how much of the background's covariance contrastive PCA takes away
 * @param penalty of the sparse model, on the scale of a correlation
 * @param degreesOfFreedom of the robust model's Student's t
 * @param steps of the contrastive VAE's training
 * @param device that trains it, by name
 */
public record ContrastSettings(
    ContrastMethod method,
    int dimensions,
    OptionalInt shared,
    OptionalDouble alpha,
    OptionalDouble penalty,
    double degreesOfFreedom,
    InverseGamma noisePrior,
    InverseGamma relevancePrior,
    int steps,
    String device,
    long seed) {
  public static final int MAX_DIMENSIONS = 100;

  public ContrastSettings {
    require("dimensions", dimensions, 2, MAX_DIMENSIONS);
    require("shared dimensions", shared.orElse(1), 1, MAX_DIMENSIONS);
    require("alpha", alpha.orElse(0), 0, 1_000_000);
    require("penalty", penalty.orElse(0), 0, 100);
    require("degrees of freedom", degreesOfFreedom, 1, 1000);
    require("steps", steps, 1, 1_000_000);
    if (Devices.NAMES.stream().noneMatch(device::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "The device must be one of " + String.join(", ", Devices.NAMES));
    }
  }

  public static ContrastSettings of(ContrastMethod method) {
    return new Builder(method).build();
  }

  private static void require(String name, double value, int least, int most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException("The " + name + " must be from " + least + " to " + most);
    }
  }

  /** Collects settings; one that is null or not given keeps its default. */
  public static final class Builder {
    private final ContrastMethod method;
    private @Nullable Integer dimensions;
    private OptionalInt shared = OptionalInt.empty();
    private OptionalDouble alpha = OptionalDouble.empty();
    private OptionalDouble penalty = OptionalDouble.empty();
    private @Nullable Double degreesOfFreedom;
    private @Nullable InverseGamma noisePrior;
    private @Nullable InverseGamma relevancePrior;
    private @Nullable Integer steps;
    private String device = Devices.AUTO;
    private long seed = 1;

    public Builder(ContrastMethod method) {
      this.method = method;
    }

    public Builder dimensions(@Nullable Integer value) {
      dimensions = value;
      return this;
    }

    public Builder shared(@Nullable Integer value) {
      shared = value == null ? OptionalInt.empty() : OptionalInt.of(value);
      return this;
    }

    public Builder alpha(@Nullable Double value) {
      alpha = value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
      return this;
    }

    public Builder penalty(@Nullable Double value) {
      penalty = value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
      return this;
    }

    public Builder degreesOfFreedom(@Nullable Double value) {
      degreesOfFreedom = value;
      return this;
    }

    public Builder noisePrior(@Nullable InverseGamma value) {
      noisePrior = value;
      return this;
    }

    public Builder relevancePrior(@Nullable InverseGamma value) {
      relevancePrior = value;
      return this;
    }

    public Builder steps(@Nullable Integer value) {
      steps = value;
      return this;
    }

    public Builder device(String value) {
      device = value;
      return this;
    }

    public Builder seed(long value) {
      seed = value;
      return this;
    }

    public ContrastSettings build() {
      return new ContrastSettings(
          method,
          requireNonNullElse(dimensions, 2),
          shared,
          alpha,
          penalty,
          requireNonNullElse(degreesOfFreedom, 4.0),
          requireNonNullElse(noisePrior, new InverseGamma(1, 0.1)),
          requireNonNullElse(relevancePrior, new InverseGamma(0.001, 1e-9)),
          requireNonNullElse(steps, 1500),
          device,
          seed);
    }
  }
}
