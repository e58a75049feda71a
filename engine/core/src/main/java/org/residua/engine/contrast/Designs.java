package org.residua.engine.contrast;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.contrast.latent.CentredSet;
import org.residua.engine.contrast.latent.Clvm;
import org.residua.engine.contrast.latent.Variant;
import org.residua.engine.contrast.neural.Cvae;
import org.residua.engine.linear.Eigen;

/** Turns settings into a model, choosing from the data what was left open. */
final class Designs {
  private static final int MOST_SHARED = 20;
  private static final int CURVED_SHARED = 4;
  private static final double CLEAR_GAP = 2.5;

  /** With many rows any trifle is significant, so a marker must also matter this much. */
  private static final double LEAST_PENALTY = 0.1;

  private Designs() {}

  static Clvm.Design of(ContrastSettings settings, ScaledPair pair) {
    Scaling scaling = pair.scaling();
    int width = pair.shifts().length;
    int own = Math.min(settings.dimensions(), width);
    Variant variant =
        switch (settings.method()) {
          case ROBUST -> new Variant.Robust(settings.degreesOfFreedom());
          case ARD -> new Variant.Relevance(settings.relevancePrior());
          case SPARSE ->
              new Variant.Sparse(settings.penalty().orElseGet(() -> penalty(pair.target(), own)));
          default -> new Variant.Gaussian();
        };
    // Cells vary along nearly every marker, and there are enough of them to learn it all.
    boolean all = settings.method() == ContrastMethod.ARD || scaling == Scaling.BACKGROUND;
    int most = mostShared(pair, own);
    int shared =
        settings
            .shared()
            .orElseGet(
                () ->
                    all
                        ? most
                        : beforeGap(pair.background().scatter(), most).orElse(Math.min(2, most)));
    return new Clvm.Design(
        variant,
        Math.clamp(shared, 1, width - 1),
        own,
        settings.noisePrior(),
        scaling != Scaling.BACKGROUND);
  }

  static Cvae.Design neural(ContrastSettings settings, ScaledPair pair) {
    int width = pair.shifts().length;
    int shared = settings.shared().orElse(Math.min(CURVED_SHARED, width));
    // With few rows per column the networks would learn the rows by heart, so they are blurred.
    int rows = Math.min(pair.target().counts().length, pair.background().counts().length);
    double jitter = Math.min(1, Math.sqrt(2.0 * width / rows));
    return new Cvae.Design(
        shared, Math.min(settings.dimensions(), width), jitter, settings.steps(), settings.seed());
  }

  /** Just above the largest correlation with t that any of the unrelated columns has by chance. */
  private static double penalty(CentredSet target, int own) {
    double chance = Math.sqrt(own) + Math.sqrt(2 * Math.log(target.columns().length));
    return Math.max(LEAST_PENALTY, chance / Math.sqrt(target.counts().length));
  }

  /**
   * Whether a few factors and equal noise explain the background better in its own units than once
   * standardised, which makes equal noise unequal.
   */
  static boolean sharesOneUnit(ScaledPair standardised) {
    double[] spreads =
        standardised.backgroundScales().stream().mapToDouble(ColumnScale::spread).toArray();
    double[][] correlations = standardised.background().scatter();
    SimpleMatrix units = new SimpleMatrix(spreads);
    double[][] raw =
        new SimpleMatrix(correlations).elementMult(units.mult(units.transpose())).toArray2();
    OptionalInt factors = beforeGap(raw, mostShared(standardised, 2));
    double stretch = 2 * Arrays.stream(spreads).map(Math::log).sum();
    return factors.isPresent()
        && logVolume(raw, factors.getAsInt())
            <= logVolume(correlations, factors.getAsInt()) + stretch;
  }

  /** The log determinant of probabilistic PCA's covariance: the lower, the likelier the data. */
  private static double logVolume(double[][] scatter, int factors) {
    double[] values = Eigen.leading(scatter, factors).values();
    int rest = scatter.length - factors;
    double noise = (new SimpleMatrix(scatter).trace() - Arrays.stream(values).sum()) / rest;
    return Arrays.stream(values).map(Math::log).sum() + rest * Math.log(noise);
  }

  private static int mostShared(ScaledPair pair, int own) {
    int rows = pair.background().counts().length;
    return Math.min(MOST_SHARED, Math.min(pair.shifts().length - own, rows / 4));
  }

  /** The number of dimensions above the last clear drop in the spectrum, if there is one. */
  private static OptionalInt beforeGap(double[][] scatter, int most) {
    double[] values = Eigen.leading(scatter, most + 1).values();
    // A drop to almost nothing marks columns that repeat others, not the level of the noise.
    double floor = 1e-4 * new SimpleMatrix(scatter).trace() / scatter.length;
    return IntStream.range(1, values.length)
        .filter(k -> values[k - 1] > CLEAR_GAP * values[k] && values[k] > floor)
        .max();
  }
}
