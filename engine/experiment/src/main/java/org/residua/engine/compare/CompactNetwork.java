package org.residua.engine.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.residua.engine.compute.Device;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;
import org.residua.engine.work.Progress;

/** A small HCDVAE that learns one file in a second or two. */
record CompactNetwork(Device device, long seed, int mostSteps, Consumer<Checkpoint> curve) {
  static final List<Integer> LAYERS = List.of(16, 8, 4);

  /** As many as it ever takes. */
  static final int STEPS = 1500;

  private static final int WIDTH = 64;
  private static final int WARM_UP = 700;
  private static final int BATCH = 256;
  private static final int REPORT_EVERY = 50;
  private static final double ANCHOR_WEIGHT = 30;

  /** Also keeps the likelihood finite where values pile up at the end of an axis. */
  private static final float JITTER = 0.1f;

  /** Cells that fill about the given share of each batch. */
  static Stratum stratum(float[][] cells, int anchor, double share) {
    var jitter = new float[cells.length];
    Arrays.fill(jitter, JITTER);
    return new Stratum(cells, anchor, (int) Math.ceil(share * BATCH), jitter);
  }

  Weights train(List<Stratum> strata, int classes, Progress progress) {
    int inputs = strata.getFirst().columns().length;
    int batch = strata.stream().mapToInt(Stratum::perBatch).sum();
    Weights start = Weights.initial(new Architecture(inputs, LAYERS, WIDTH, WIDTH, classes), seed);
    int steps = Math.min(STEPS, mostSteps);
    Objective objective =
        Objective.published()
            .withWarmUp(Math.ceilDiv(WARM_UP * steps, STEPS), 1)
            .withWeights(1, ANCHOR_WEIGHT);
    Schedule rate = Schedule.cosine(3e-3, 1e-4, steps);
    try (var trainer = new Trainer(device, start, batch, objective, rate, seed)) {
      trainer.strata(strata);
      while (trainer.steps() < steps) {
        progress.report("Training", (double) trainer.steps() / steps);
        double loss = trainer.run(Math.min(REPORT_EVERY, steps - trainer.steps())).negativeElbo();
        curve.accept(new Checkpoint(trainer.steps(), loss, Double.NaN));
      }
      return trainer.weights();
    }
  }
}
