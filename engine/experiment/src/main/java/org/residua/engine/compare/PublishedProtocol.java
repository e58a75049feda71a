package org.residua.engine.compare;

import java.util.Locale;
import java.util.SplittableRandom;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.model.Losses;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

/**
 * The HCDVAE and the beta-VAE, trained as the paper trains them. No label enters the loss, but one
 * puts a pathological cell in each batch, and the test split's labels choose the step to keep.
 */
final class PublishedProtocol {
  private static final double STOPPING_MCC = 0.5;
  private static final int CHECK_EVERY = 5 * Split.RESHUFFLE;
  private static final int WARM_UP = 500;
  private static final int SCORED_AT_ONCE = 1 << 16;

  /** Enough healthy cells to tell which of the two classes holds fewer of them. */
  private static final int NAMING_CELLS = 2000;

  /** The model at one step, and whether its class 1 is the healthy one. */
  private record Candidate(Weights weights, int step, boolean reversed, double mcc) {}

  private final Trial trial;
  private final Split split;
  private final SplittableRandom random;
  private final float[][] columns;
  private final int[] namingRows;
  private final int[] testRows;
  private final float[][] naming;
  private final float[][] test;

  PublishedProtocol(Trial trial, Split split) {
    this.trial = trial;
    this.split = split;
    random = new SplittableRandom(trial.seed());
    columns = trial.features().standardised();
    namingRows = split.trainingSample(NAMING_CELLS, random);
    testRows = split.test();
    naming = Columns.pick(columns, namingRows);
    test = Columns.pick(columns, testRows);
  }

  Answer hcdvae(int[] shown) {
    return answer(train(Objective.published()), shown);
  }

  /** The same network, with a KL weight that warms up to beta. */
  Answer betaVae(int[] shown) {
    return answer(train(Objective.published().withWarmUp(WARM_UP, trial.settings().beta())), shown);
  }

  private Candidate train(Objective objective) {
    ExperimentOptions settings = trial.settings();
    Weights start = Weights.initial(settings.architecture(columns.length), trial.seed());
    Objective cooled = objective.withTemperature(settings.temperature().over(settings.steps()));
    Schedule rate = Objective.PUBLISHED_RATE;
    var best = new Candidate(start, 0, false, Double.NEGATIVE_INFINITY);
    try (var trainer =
        new Trainer(trial.device(), start, Split.BATCH, cooled, rate, trial.seed())) {
      while (trainer.steps() < settings.steps() && best.mcc() < STOPPING_MCC) {
        trial.progress().report("Training", (double) trainer.steps() / settings.steps());
        int steps = Math.min(Split.RESHUFFLE, settings.steps() - trainer.steps());
        Losses losses = trainer.run(columns, split.batches(steps, random));
        double mcc = Double.NaN;
        if (trainer.steps() % CHECK_EVERY == 0 || trainer.steps() == settings.steps()) {
          Candidate now = check(trainer.weights(), trainer.steps());
          best = now.mcc() > best.mcc() ? now : best;
          mcc = now.mcc();
        }
        trial.curve().accept(new Checkpoint(trainer.steps(), losses.negativeElbo(), mcc));
      }
    }
    return best;
  }

  private Candidate check(Weights weights, int step) {
    try (var scorer = new Scorer(trial.device(), weights)) {
      // The prior makes the classes interchangeable, so the training split names them.
      boolean reversed = split.score(namingRows, scorer.logits(naming)[0]).mcc() < 0;
      Confusion confusion =
          split.score(
              testRows, margins(scorer, test, reversed, (double) step / trial.settings().steps()));
      return new Candidate(weights, step, reversed, confusion.mcc());
    }
  }

  private Answer answer(Candidate best, int[] shown) {
    String note =
        String.format(
            Locale.ROOT,
            best.mcc() >= STOPPING_MCC
                ? "Stopped at step %,d, on reaching MCC 0.5."
                : "MCC 0.5 was never reached; step %,d was best on the test split.",
            best.step());
    try (var scorer = new Scorer(trial.device(), best.weights())) {
      var latent = LayerMap.ofLayers(scorer, trial.settings().layers(), columns, shown);
      return Answer.ofMargins(margins(scorer, columns, best.reversed(), 1), latent, note);
    }
  }

  private float[] margins(Scorer scorer, float[][] cells, boolean reversed, double done) {
    var margins = new float[cells[0].length];
    for (int from = 0; from < margins.length; from += SCORED_AT_ONCE) {
      trial.progress().report("Scoring", done);
      int to = Math.min(margins.length, from + SCORED_AT_ONCE);
      float[] logits = scorer.logits(cells, from, to)[0];
      for (int i = 0; i < to - from; i++) {
        margins[from + i] = reversed ? -logits[i] : logits[i];
      }
    }
    return margins;
  }
}
