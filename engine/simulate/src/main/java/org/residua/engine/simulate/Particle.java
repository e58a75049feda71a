package org.residua.engine.simulate;

import java.util.Arrays;

/** One event on its way to the detectors. A thread fills the same particle again and again. */
final class Particle {
  /** The signal of each reagent's dye. */
  final float[] dyes;

  float forward;
  float side;
  float glow;

  /** The share of its scatter that is in the beam at once: 1 for a single cell. */
  float overlap;

  Particle(int reagents) {
    dyes = new float[reagents];
  }

  void clear() {
    Arrays.fill(dyes, 0);
    forward = 0;
    side = 0;
    glow = 0;
    overlap = 1;
  }
}
