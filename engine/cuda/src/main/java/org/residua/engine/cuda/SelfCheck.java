package org.residua.engine.cuda;

import java.util.List;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.DeviceException;
import org.residua.engine.compute.Devices;
import org.residua.engine.model.Architecture;
import org.residua.engine.model.DeviceAgreement;
import org.residua.engine.model.Objective;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Trainer;
import org.residua.engine.model.Weights;

/** Trains and scores a small network on the GPU and on the CPU, and compares the two. */
final class SelfCheck {
  /** Wide enough for the wide kernel; the two batches take both ways of normalising. */
  private static final Architecture NETWORK = new Architecture(5, List.of(3), 128, 9, 2);

  private static final int[] BATCHES = {20, Kernel.TILE_WIDTH + 3};

  private SelfCheck() {}

  /** Returns the GPU if it passes. */
  static Device pass(Device gpu) {
    Device cpu = Devices.open(Devices.CPU);
    float[][] cells = new float[NETWORK.inputs()][50];
    for (int f = 0; f < cells.length; f++) {
      for (int i = 0; i < cells[f].length; i++) {
        cells[f][i] = new CounterNoise(f).normal(i);
      }
    }
    Weights weights = Weights.initial(NETWORK, 1);
    for (int batch : BATCHES) {
      try (Trainer actual = step(gpu, weights, cells, batch);
          Trainer expected = step(cpu, weights, cells, batch)) {
        compare(actual.gradient(), expected.gradient(), "gradients");
        compare(actual.weights().values(), expected.weights().values(), "weights");
      } catch (ArithmeticException e) {
        throw new DeviceException("The GPU failed its self-check: its loss is not finite", e);
      }
    }
    try (Scorer actual = new Scorer(gpu, weights);
        Scorer expected = new Scorer(cpu, weights)) {
      compare(actual.logits(cells)[0], expected.logits(cells)[0], "scores");
      compare(actual.latent(0, cells, 0, 50)[0], expected.latent(0, cells, 0, 50)[0], "latents");
    }
    return gpu;
  }

  private static Trainer step(Device device, Weights start, float[][] cells, int batch) {
    Objective objective = Objective.published().withWarmUp(0, 1).withWeights(1, 1);
    Trainer trainer = new Trainer(device, start, batch, objective, Schedule.constant(0.002), 1);
    try {
      trainer.strata(List.of(new Stratum(cells, 1, batch, new float[] {1, 1, 1, 1, 1})));
      trainer.run(1);
      return trainer;
    } catch (RuntimeException e) {
      trainer.close();
      throw e;
    }
  }

  private static void compare(float[] actual, float[] expected, String what) {
    if (!DeviceAgreement.between(actual, expected)) {
      throw new DeviceException(
          "The GPU failed its self-check: its " + what + " differ from the CPU's");
    }
  }
}
