package org.residua.app.workflow.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.Devices;
import org.residua.engine.compute.simd.FmaPeak;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Chunks;

/** The networks alone, on ten channels of noise. */
final class NetworkRows {
  private static final int CHANNELS = 10;
  private static final int CELLS = 500_000;
  private static final int STEPS = 40;

  /** The JIT needs about this long to compile a step's kernels on two cores. */
  private static final Duration WARM_UP = Duration.ofSeconds(3);

  private NetworkRows() {}

  /** The device check's bundle, which has no room for the whole command line, starts here. */
  public static void main(String[] device) {
    published(new Bench(Devices.open(device[0]), Path.of(""), List.of(), IO::println));
  }

  /** The rows that the PyTorch peer also prints. */
  static void published(Bench bench) {
    float[][] cells = cells();
    Weights weights = Weights.initial(Architecture.published(CHANNELS), 1);
    step(bench, "train-step", weights, cells, 100);
    step(bench, "train-step", weights, cells, 1024);
    score(bench, "score-500k", weights, cells);
    if (Devices.CPU.equals(bench.device().name())) {
      peak(bench);
    }
  }

  /** The network that an assay has by default. */
  static void compact(Bench bench) {
    float[][] cells = cells();
    Weights weights = Weights.initial(TrainingOptions.DEFAULT.architecture(CHANNELS), 1);
    step(bench, "compact-train-step", weights, cells, 512);
    score(bench, "compact-score-500k", weights, cells);
  }

  /** Drawing the batch, the ELBO, the backward pass and Adam. */
  private static void step(Bench bench, String work, Weights start, float[][] cells, int batch) {
    Objective objective = Objective.published().withWarmUp(0, 1);
    try (var trainer =
        new Trainer(bench.device(), start, batch, objective, Objective.PUBLISHED_RATE, 1)) {
      trainer.strata(List.of(Stratum.plain(cells, batch)));
      double millis = Bench.millis(WARM_UP, 5, () -> trainer.run(STEPS));
      bench.report(Bench.row(work).put("batch", batch), millis / STEPS);
    }
  }

  /** From cells in host memory to probabilities in host memory. */
  private static void score(Bench bench, String work, Weights weights, float[][] cells) {
    try (Scorer scorer = new Scorer(bench.device(), weights)) {
      double millis = Bench.millis(Duration.ofSeconds(1), 3, () -> scorer.probability(cells));
      bench.report(Bench.row(work), millis);
    }
  }

  /** All cores at nothing but multiply-adds, for about as long as scoring takes. */
  private static void peak(Bench bench) {
    int runs = 16_384;
    Runnable work =
        () ->
            Chunks.forEach(
                runs,
                64,
                (from, to) -> {
                  FmaPeak peak = new FmaPeak();
                  for (int run = from; run < to; run++) {
                    peak.run();
                  }
                });
    double millis = Bench.millis(Duration.ofSeconds(1), 5, work);
    long gigaflops = Math.round(runs * FmaPeak.OPERATIONS / millis / 1e6);
    bench.report(Bench.row("peak").put("gflops", gigaflops), millis);
  }

  private static float[][] cells() {
    CounterNoise random = new CounterNoise(1).split(0);
    float[][] cells = new float[CHANNELS][CELLS];
    for (int channel = 0; channel < CHANNELS; channel++) {
      for (int cell = 0; cell < CELLS; cell++) {
        cells[channel][cell] = random.normal(channel * CELLS + cell);
      }
    }
    return cells;
  }
}
