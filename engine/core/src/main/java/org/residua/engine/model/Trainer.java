package org.residua.engine.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Devices;
import org.residua.engine.compute.Program;

/**
 * Trains an HCDVAE a few steps at a time, so that the caller reports, cancels and stops as it
 * likes. How the steps are grouped into calls does not change the result. For one thread at a time.
 */
public final class Trainer implements AutoCloseable {
  private final DeviceSpace workspace;
  private final Tape tape;
  private final Batch batch;
  private final Hcdvae model;
  private final int classes;
  private final boolean onCpu;
  private final Function<Weights, Trainer> twinOnCpu;
  private List<Stratum> strata = List.of();
  private @Nullable Program drawing;
  private @Nullable Program fed;
  private int step;

  /** Starts from {@code start}, which is usually {@link Weights#initial}. */
  public Trainer(
      Device device,
      Weights start,
      int batchSize,
      Objective objective,
      Schedule learningRate,
      long seed) {
    workspace = device.workspace();
    onCpu = Devices.CPU.equals(device.name());
    twinOnCpu =
        from ->
            new Trainer(Devices.open(Devices.CPU), from, batchSize, objective, learningRate, seed);
    classes = start.architecture().classes();
    try {
      tape = new Tape(workspace, seed);
      batch = new Batch(tape, start.architecture().inputs(), batchSize);
      model = new Hcdvae(tape, start, batch, objective, learningRate);
      tape.advance(0);
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** Sets or replaces what {@link #run(int)} draws from. Their shares must fill the batch. */
  public void strata(List<Stratum> replacement) {
    for (Stratum stratum : replacement) {
      if (stratum.anchor() < Stratum.UNANCHORED || stratum.anchor() >= classes) {
        throw new IllegalArgumentException("The network has no class " + stratum.anchor());
      }
    }
    drawing = batch.drawFrom(replacement);
    strata = List.copyOf(replacement);
  }

  /** Takes some steps on batches drawn from the strata. */
  public Losses run(int steps) {
    Program program = drawing == null ? redraw() : drawing;
    for (int i = 0; i < steps; i++) {
      tape.advance(step++);
      program.run();
    }
    return losses(steps);
  }

  /** Takes a step on each of the given batches of row numbers, with no anchors and no jitter. */
  public Losses run(float[][] columns, int[]... batches) {
    Program program = fed == null ? workspace.record(tape.ops()) : fed;
    fed = program;
    drawing = null;
    float[] none = new float[batch.cells().rows()];
    Arrays.fill(none, Stratum.UNANCHORED);
    batch.anchor(none);
    for (int[] rows : batches) {
      batch.fill(columns, rows);
      tape.advance(step++);
      program.run();
    }
    return losses(batches.length);
  }

  /** How many steps have been taken. */
  public int steps() {
    return step;
  }

  /** A copy of the model as it is now. */
  public Weights weights() {
    return model.weights();
  }

  /**
   * The finished model, as the last call after training on strata. Any device but the CPU takes one
   * more step, which is not kept, and the CPU must find the same loss and gradient for it.
   *
   * @throws DeviceException if it does not
   */
  public Weights checkedWeights() {
    Weights trained = weights();
    if (onCpu) {
      return trained;
    }
    try (Trainer cpu = twinOnCpu.apply(trained)) {
      cpu.strata(strata);
      cpu.step = step;
      boolean sameLoss = DeviceAgreement.between(terms(run(1)), terms(cpu.run(1)));
      step--;
      if (!sameLoss || !DeviceAgreement.between(gradient(), cpu.gradient())) {
        throw new DeviceException(
            "The GPU's results for the trained model differ from the CPU's, so the model was not"
                + " kept. Train again on the CPU (device simd)");
      }
    }
    return trained;
  }

  /** The last step's gradient, laid out as {@link Weights#values} is. */
  public float[] gradient() {
    return model.gradient();
  }

  @Override
  public void close() {
    workspace.close();
  }

  private static float[] terms(Losses losses) {
    return new float[] {
      (float) losses.reconstruction(), (float) losses.divergence(), (float) losses.anchor()
    };
  }

  private Program redraw() {
    Program program = batch.drawFrom(strata);
    drawing = program;
    return program;
  }

  private Losses losses(int steps) {
    double taken = Math.max(1, steps);
    Losses losses = model.takeLosses(taken * batch.cells().rows(), taken * batch.anchored());
    if (!Double.isFinite(losses.negativeElbo() + losses.anchor())) {
      throw new ArithmeticException(
          "Training diverged by step " + step + ": the loss is not finite");
    }
    return losses;
  }
}
