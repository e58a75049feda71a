package org.residua.engine.simulate;

import java.util.List;
import java.util.stream.IntStream;
import org.residua.fcs.Spillover;

/** One day's staining and optics: turns a particle into raw, uncompensated channel values. */
final class Cytometer {
  static final int RANGE = 262_144;
  static final List<String> SCATTER = List.of("FSC-A", "FSC-H", "SSC-A", "SSC-H");

  private static final float TOP = RANGE - 1;
  private static final float ELECTRONIC_VARIANCE = 35 * 35;
  private static final float THRESHOLD = 16_000;

  private final Tube tube;
  private final List<Dye> dyes;
  private final float[] staining;
  private final float[] glow;
  private final float[] unitsPerPhoton;
  private final float[] gain;

  /** By detector and then dye: the day's true spillover, which the file's matrix only nears. */
  private final float[][] received;

  private final float forwardGain;
  private final float sideGain;

  Cytometer(Tube tube, Dice dice) {
    this.tube = tube;
    List<Cocktail.Reagent> reagents = tube.cocktail().reagents();
    dyes = reagents.stream().map(Cocktail.Reagent::dye).toList();
    forwardGain = (float) tube.cocktail().forwardGain() * dice.factor(0.035);
    sideGain = (float) tube.cocktail().sideGain() * dice.factor(0.045);
    staining = new float[dyes.size()];
    glow = new float[dyes.size()];
    unitsPerPhoton = new float[dyes.size()];
    gain = new float[dyes.size()];
    received = new float[dyes.size()][dyes.size()];
    for (int at = 0; at < dyes.size(); at++) {
      Dye dye = dyes.get(at);
      float stain = dice.factor(0.12);
      staining[at] = tube.failedStains().contains(reagents.get(at).antigen()) ? 0 : stain;
      glow[at] = (float) dye.autofluorescence();
      unitsPerPhoton[at] = (float) dye.unitsPerPhoton();
      double gross = dice.between(0.6, 1) * (dice.below(2) == 0 ? -1 : 1);
      gain[at] = (float) StrictMath.pow(10, tube.gain() + (tube.has(Fault.GAIN_SHIFT) ? gross : 0));
      for (int from = 0; from < dyes.size(); from++) {
        float error = from == at ? 1 : dice.factor(0.02);
        received[at][from] = (float) dyes.get(from).spillInto(dye) * error;
      }
    }
  }

  /** Writes the scatter channels and then one channel for each reagent. */
  void measure(Particle particle, boolean clogged, Dice dice, float[][] columns, int event) {
    float focus = clogged ? 0.75f * dice.factor(0.08) : 1;
    float forward = particle.forward * focus;
    // The trigger never fires below its threshold, so the smallest debris ends at a sharp edge.
    forward = forward < THRESHOLD ? THRESHOLD * (1 + 0.5f * dice.uniform()) : forward;
    float side = particle.side * focus;
    columns[0][event] = Math.min(TOP, forward * forwardGain);
    columns[1][event] = height(forward, 0.93f * forwardGain, particle.overlap, dice);
    columns[2][event] = Math.min(TOP, side * sideGain);
    columns[3][event] = height(side, 0.8f * sideGain, particle.overlap, dice);
    float[] signal = particle.dyes;
    for (int dye = 0; dye < signal.length; dye++) {
      signal[dye] *= staining[dye];
    }
    float late = clogged ? 0.3f * dice.factor(0.25) : 1;
    for (int at = 0; at < signal.length; at++) {
      float light = particle.glow * glow[at];
      float[] shares = received[at];
      for (int dye = 0; dye < signal.length; dye++) {
        light += shares[dye] * signal[dye];
      }
      if (clogged) {
        light *= dyes.get(at).delayed() ? late : focus;
      }
      float noise = (float) Math.sqrt(unitsPerPhoton[at] * light + ELECTRONIC_VARIANCE);
      columns[SCATTER.size() + at][event] =
          Math.min(TOP, gain[at] * (light + noise * dice.normal()));
    }
  }

  /** The matrix that the operator left in the file. */
  Spillover spillover() {
    var matrix = new double[dyes.size()][dyes.size()];
    for (int row = 0; row < dyes.size(); row++) {
      Dye from = dyes.get(row == 1 && tube.has(Fault.SINGULAR_MATRIX) ? 0 : row);
      for (int at = 0; at < dyes.size(); at++) {
        boolean unset = tube.has(Fault.IDENTITY_MATRIX) && row != at;
        matrix[row][at] = unset ? 0 : Math.round(from.spillInto(dyes.get(at)) * 1e5) / 1e5;
      }
    }
    int first = SCATTER.size();
    return new Spillover(IntStream.range(first, first + dyes.size()).boxed().toList(), matrix);
  }

  /** A cell wider than the beam lengthens the pulse, so height falls behind area in a curve. */
  private static float height(float area, float gain, float overlap, Dice dice) {
    float inBeam = area * overlap;
    float width = inBeam / 256_000;
    float noise = 1 + (0.018f + 0.03f * Math.min(1, width)) * dice.heavy();
    return Math.min(TOP, gain * inBeam / (float) Math.sqrt(1 + width * width) * noise);
  }
}
