package org.residua.engine.contrast.neural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Program;
import org.residua.engine.contrast.latent.CentredSet;
import org.residua.engine.linear.Columns;
import org.residua.engine.model.Batch;
import org.residua.engine.model.CellFunction;
import org.residua.engine.model.FrozenMlp;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Tape;
import org.residua.engine.work.Progress;

/** Trains the contrastive VAE and applies the target's own half of it. */
public final class Cvae {
  private static final int ROWS_PER_SET = 128;
  private static final int STEPS_PER_ROUND = 50;

  private Cvae() {}

  /** The sizes of z and t, the spread of the noise added to each drawn row, and the training. */
  public record Design(int shared, int own, double jitter, int steps, long seed) {}

  /**
   * The trained model's view of both sets, by dimension or column and then by row.
   *
   * @param target the posterior mean of t
   * @param background the same for background rows, as if they had been seen in the target
   * @param denoised the target decoded from t alone
   * @param objective the evidence lower bound per row, averaged over each round of steps
   */
  public record Fit(
      float[][] target, float[][] background, float[][] denoised, double[] objective) {}

  public static Fit fit(
      CentredSet target, CentredSet background, Design design, Device device, Progress progress) {
    int width = target.filled().length;
    double[] objective = new double[Math.ceilDiv(design.steps(), STEPS_PER_ROUND)];
    FrozenMlp encoder;
    FrozenMlp decoder;
    try (DeviceSpace workspace = device.workspace()) {
      Tape tape = new Tape(workspace, design.seed());
      Batch batch = new Batch(tape, width, 2 * ROWS_PER_SET);
      CvaeStep model = new CvaeStep(tape, batch.cells(), design);
      float[] jitter = new float[width];
      Arrays.fill(jitter, (float) design.jitter());
      List<Stratum> strata = new ArrayList<>(strata(target, jitter));
      strata.add(new Stratum(background.filled(), Stratum.UNANCHORED, ROWS_PER_SET, jitter));
      Program program = batch.drawFrom(strata);
      for (int round = 0; round < objective.length; round++) {
        progress.report("Training the network", 0.9 * round / objective.length);
        int from = round * STEPS_PER_ROUND;
        int to = Math.min(design.steps(), from + STEPS_PER_ROUND);
        for (int step = from; step < to; step++) {
          tape.advance(step);
          program.run();
        }
        objective[round] = model.takeBound() / (2.0 * ROWS_PER_SET * (to - from));
        if (!Double.isFinite(objective[round])) {
          throw new ArithmeticException("The contrastive VAE diverged by step " + to);
        }
      }
      encoder = model.own().encoder();
      decoder = model.own().decoder();
    }
    progress.report("Placing the cells", 0.9);
    try (var encode =
            new CellFunction(
                device, width, design.own(), (tape, x) -> encoder.apply(tape, x, design.own()));
        var decode =
            new CellFunction(
                device, design.own(), width, (tape, t) -> decoder.apply(tape, t, width))) {
      float[][] latent = apply(encode, target.filled());
      return new Fit(latent, apply(encode, background.filled()), apply(decode, latent), objective);
    }
  }

  private static float[][] apply(CellFunction network, float[][] columns) {
    return network.apply(columns, 0, columns[0].length);
  }

  /** Rows that count more than once are drawn apart, to fill their share of every batch. */
  private static List<Stratum> strata(CentredSet set, float[] jitter) {
    float[] counts = set.counts();
    double extra =
        IntStream.range(0, counts.length)
            .filter(row -> counts[row] > 1)
            .mapToDouble(row -> counts[row])
            .sum();
    int drawn = (int) Math.min(Math.round(ROWS_PER_SET * extra / counts.length), ROWS_PER_SET - 1);
    if (drawn == 0) {
      return List.of(new Stratum(set.filled(), Stratum.UNANCHORED, ROWS_PER_SET, jitter));
    }
    return List.of(
        new Stratum(rows(set, row -> counts[row] > 1), Stratum.UNANCHORED, drawn, jitter),
        new Stratum(
            rows(set, row -> counts[row] <= 1), Stratum.UNANCHORED, ROWS_PER_SET - drawn, jitter));
  }

  private static float[][] rows(CentredSet set, IntPredicate wanted) {
    return Columns.pick(
        set.filled(), IntStream.range(0, set.counts().length).filter(wanted).toArray());
  }
}
