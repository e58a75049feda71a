package org.residua.engine.spillover;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.residua.fcs.EventTable;

/**
 * Single stains of blood. Lymphocytes, monocytes and granulocytes each glow by themselves as their
 * size says; detectors add photon and electronic noise, and saturate; and some events are junk.
 */
public final class SimulatedControls {
  private static final double[] GLOW = {60, 350, 700};
  private static final double[] SIDE = {15_000, 50_000, 140_000};

  private final Random random;
  private final List<String> detectors;
  private final double[][] spill;
  private final double[] glow;

  public SimulatedControls(long seed, List<String> detectors) {
    random = new Random(seed);
    this.detectors = detectors;
    spill = new double[detectors.size()][detectors.size()];
    for (int dye = 0; dye < spill.length; dye++) {
      for (int d = 0; d < spill.length; d++) {
        spill[dye][d] =
            d == dye ? 1 : random.nextDouble() * (d > dye ? 0.6 : 0.08) / Math.pow(d - dye, 2);
      }
    }
    glow = random.doubles(spill.length, 0.2, 1.5).toArray();
  }

  /** The true matrix, which a test may change before it makes controls. */
  public double[][] spill() {
    return spill;
  }

  public EventTable unstained() {
    return control("unstained", 0, 0, 0, 0);
  }

  /** Dyes differ in the kind and the share of cells that they stain, and in their brightness. */
  public List<EventTable> stains() {
    return IntStream.range(0, spill.length)
        .mapToObj(
            dye ->
                control(
                    "stain-" + dye,
                    dye,
                    dye % 3,
                    dye % 4 == 3 ? 0.08 : dye % 4 == 1 ? 1 : 0.6,
                    new double[] {6_000, 12_000, 220_000, 40_000}[(dye / 2) % 4]))
        .toList();
  }

  public EventTable control(String name, int dye, int kind, double share, double brightness) {
    int events = 10_000;
    float[][] columns = new float[2 + spill.length][events];
    for (int event = 0; event < events; event++) {
      int own = random.nextDouble() < 0.5 ? 0 : random.nextDouble() < 0.25 ? 1 : 2;
      double size = Math.exp(0.15 * random.nextGaussian());
      columns[0][event] =
          (float) ((60_000 + 30_000 * own) * size * Math.exp(0.05 * random.nextGaussian()));
      columns[1][event] = (float) (SIDE[own] * size * Math.exp(0.12 * random.nextGaussian()));
      double auto = GLOW[own] * size * Math.exp(0.3 * random.nextGaussian());
      double stain =
          own == kind && random.nextDouble() < share
              ? brightness * size * Math.exp(0.4 * random.nextGaussian())
              : 0;
      boolean junk = random.nextDouble() < 0.002;
      for (int d = 0; d < spill.length; d++) {
        double light =
            stain * spill[dye][d] + auto * glow[d] + (junk ? 30_000 * random.nextDouble() : 0);
        columns[2 + d][event] =
            (float) Math.min(262_143, light + Math.sqrt(900 + 4 * light) * random.nextGaussian());
      }
    }
    EventTable.Builder table =
        EventTable.builder(name + ".fcs")
            .channel("FSC-A", "", columns[0])
            .channel("SSC-A", "", columns[1]);
    IntStream.range(0, spill.length)
        .forEach(d -> table.channel(detectors.get(d), "", columns[2 + d]));
    return table.build();
  }
}
