package org.residua.engine.contrast.latent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.ejml.simple.SimpleMatrix;
import org.residua.engine.linear.Projection;
import org.residua.engine.work.Progress;

/**
 * Fits target = Sz + Wt + noise and background = Sz + noise at the mode of the posterior.
 *
 * <p>Complete Gaussian data is fitted on its two scatter matrices alone. Missing values and heavy
 * tails add an outer EM, whose E-step over the rows yields the scatter matrices for the inner one.
 */
public final class Clvm {
  private static final String STAGE = "Fitting the contrastive model";
  private static final int ROUNDS = 150;
  private static final int PASSES = 60;
  private static final int ROUNDS_PER_PASS = 20;
  private static final double TOLERANCE_PER_PASS = 1e-6;

  private final CentredSet target;
  private final CentredSet background;
  private final Design design;
  private final Progress progress;
  private final List<Double> objective = new ArrayList<>();

  /**
   * The model to fit.
   *
   * @param shared the number of dimensions of z; under a relevance prior, the most that may be kept
   * @param own the number of dimensions of t
   * @param freeMeans whether each set has its own mean; otherwise both are at zero
   */
  public record Design(
      Variant variant, int shared, int own, InverseGamma noise, boolean freeMeans) {}

  /**
   * The fitted model.
   *
   * @param target the posterior mean of t, by dimension and row
   * @param background the same for background rows, as if they had been seen in the target
   * @param loadings W, by dimension and column
   * @param sharedVariances what each column of S explains, largest first; zero if it was dropped
   * @param objective the log posterior, less a constant, after each round
   */
  public record Fit(
      float[][] target,
      float[][] background,
      double[][] loadings,
      double[] sharedVariances,
      double noise,
      double[] objective) {}

  private record State(Factors factors, double[] targetMean, double[] backgroundMean) {}

  private Clvm(CentredSet target, CentredSet background, Design design, Progress progress) {
    this.target = target;
    this.background = background;
    this.design = design;
    this.progress = progress;
  }

  public static Fit fit(
      CentredSet target, CentredSet background, Design design, Progress progress) {
    return new Clvm(target, background, design, progress).fit();
  }

  private Fit fit() {
    SecondMoments inTarget = target.summary();
    SecondMoments inBackground = background.summary();
    Factors start = Factors.start(inTarget, inBackground, design.shared(), design.own(), 1e-3);
    double[] zero = new double[inTarget.width()];
    State state = new State(start, zero, zero);
    LoadingPrior prior =
        design.variant() instanceof Variant.Relevance(InverseGamma variance)
            ? new LoadingPrior.Relevance(variance)
            : new LoadingPrior.Flat();
    if (design.variant() instanceof Variant.Sparse(double penalty) && penalty > 0) {

      // Twice, because a fit without costs lends every marker some loading along S.
      for (int weighing = 0; weighing < 2; weighing++) {
        state = climb(state, prior);
        objective.clear();
        prior = LoadingPrior.Groups.of(penalty * inTarget.rows(), state.factors());
      }
    }
    state = climb(state, prior);
    Factors factors = state.factors().withOrthogonalShared().withOrderedOwn();
    return new Fit(
        embed(target, state.targetMean(), factors),
        embed(background, state.backgroundMean(), factors),
        factors.own().toArray2(),
        Arrays.copyOf(factors.sharedVariances(), design.shared()),
        factors.noise(),
        objective.stream().mapToDouble(value -> value).toArray());
  }

  private State climb(State start, LoadingPrior prior) {
    if (design.variant() instanceof Variant.Robust
        || !target.isComplete()
        || !background.isComplete()) {
      return climbRows(start, prior);
    }
    ScatterFit fit = new ScatterFit(target.summary(), background.summary(), prior, design.noise());
    Factors factors = prune(fit, fit.climb(start.factors(), ROUNDS, this::record), this::record);
    return new State(factors, start.targetMean(), start.backgroundMean());
  }

  private State climbRows(State start, LoadingPrior prior) {
    double freedom =
        design.variant() instanceof Variant.Robust(double degrees)
            ? degrees
            : Double.POSITIVE_INFINITY;
    RowSet targetRows = new RowSet(target.columns(), target.counts());
    RowSet backgroundRows = new RowSet(background.columns(), background.counts());
    State state = start;
    double before = Double.NEGATIVE_INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
      Factors now = state.factors();
      RowSet.Expected x =
          targetRows.expect(state.targetMean(), now.both(), now.noise(), freedom, this::report);
      RowSet.Expected y =
          backgroundRows.expect(
              state.backgroundMean(), now.shared(), now.noise(), freedom, this::report);
      double[] targetMean = design.freeMeans() ? x.moments().mean() : state.targetMean();
      double[] backgroundMean = design.freeMeans() ? y.moments().mean() : state.backgroundMean();
      ScatterFit fit =
          new ScatterFit(x.about(targetMean), y.about(backgroundMean), prior, design.noise());
      double value = x.logLikelihood() + y.logLikelihood() + fit.logPrior(now);
      record(value);
      double rows = x.rows() + y.rows();
      Factors next = prune(fit, fit.climb(now, ROUNDS_PER_PASS, _ -> report()), _ -> report());
      if (Double.isFinite(freedom)) {
        double meanWeight = (x.moments().weight() + y.moments().weight()) / rows;
        next = next.inflated(1 / rescaling(rows * freedom / 2, meanWeight, next.noise()));
      }
      state = new State(next, targetMean, backgroundMean);
      if (value - before < TOLERANCE_PER_PASS * rows * targetMean.length) {
        break;
      }
      before = value;
    }
    return state;
  }

  /**
   * Parameter expansion: EM for Student's t crawls along the overall scale, so the best scale of
   * the rows' precisions is solved for directly, allowing for the prior on the noise.
   */
  private double rescaling(double strength, double meanWeight, double noise) {
    double linear = strength - design.noise().shape() - 1;
    double square = design.noise().scale() / noise;
    double constant = strength * meanWeight;
    return 2 * constant / (linear + Math.sqrt(linear * linear + 4 * square * constant));
  }

  /**
   * A relevance prior has a sharp peak at zero that EM does not reach from afar, so the weakest
   * shared dimension is dropped for as long as that raises the objective.
   */
  private Factors prune(ScatterFit fit, ScatterFit.Point start, DoubleConsumer trace) {
    if (!(fit.prior() instanceof LoadingPrior.Relevance)) {
      return start.factors();
    }
    ScatterFit.Point best = start;
    while (best.factors().sharedKept() > 0) {
      Factors fewer = best.factors().withShared(best.factors().sharedKept() - 1);
      ScatterFit.Point trial = fit.climb(fewer, 3, _ -> report());
      if (trial.objective() <= best.objective()) {
        break;
      }
      best = fit.climb(trial.factors(), ROUNDS_PER_PASS, trace);
    }
    return best.factors().withShared(best.factors().sharedKept());
  }

  private static float[][] embed(CentredSet set, double[] mean, Factors factors) {
    SimpleMatrix both = factors.both();
    if (!set.isComplete()) {
      return new RowSet(set.columns(), set.counts())
          .embed(mean, both, factors.noise(), factors.sharedCount());
    }
    SimpleMatrix gain = SecondMoments.gram(both, factors.noise()).invert().mult(both);
    double[][] axes = gain.rows(factors.sharedCount(), both.getNumRows()).toArray2();
    return new Projection(mean, axes).apply(set.columns());
  }

  private void record(double value) {
    objective.add(value);
    report();
  }

  /** The number of rounds is not known beforehand, so the fraction only ever nears one. */
  private void report() {
    progress.report(STAGE, objective.size() / (objective.size() + 15.0));
  }
}
