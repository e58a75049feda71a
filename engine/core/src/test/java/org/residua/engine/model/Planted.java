package org.residua.engine.model;

import java.util.Arrays;
import java.util.List;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.Device;

/** Two known populations, and a short anchored training on them. */
public final class Planted {
  public static final int INPUTS = 5;
  public static final Architecture SMALL = new Architecture(INPUTS, List.of(7, 3), 36, 20, 2);

  private Planted() {}

  /** Cells with a standard deviation of 0.5 around a centre that differs in two inputs. */
  public static float[][] cells(int count, float shift, long seed) {
    CounterNoise random = new CounterNoise(seed).split(0);
    float[][] columns = new float[INPUTS][count];
    for (int f = 0; f < INPUTS; f++) {
      for (int i = 0; i < count; i++) {
        columns[f][i] = 0.5f * random.normal(f * count + i) + (f < 2 ? shift : 1);
      }
    }
    return columns;
  }

  /** 75 cells a batch: class 0 at a shift of 0, and class 1 at a shift of 4. */
  public static List<Stratum> strata() {
    float[] jitter = new float[INPUTS];
    Arrays.fill(jitter, 0.1f);
    return List.of(
        new Stratum(cells(2000, 0, 1), 0, 50, jitter),
        new Stratum(cells(100, 4, 2), 1, 15, jitter),
        Stratum.plain(cells(300, 0, 3), 10));
  }

  public static Trainer trainer(Device device, Architecture architecture) {
    Objective objective = Objective.published().withWeights(1, 30).withWarmUp(50, 1);
    Weights start = Weights.initial(architecture, 1);
    Trainer trainer = new Trainer(device, start, 75, objective, Schedule.constant(5e-3), 1);
    trainer.strata(strata());
    return trainer;
  }
}
