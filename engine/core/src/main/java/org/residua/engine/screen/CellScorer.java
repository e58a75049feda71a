package org.residua.engine.screen;

import java.util.List;
import org.residua.engine.phenotype.Atlas;

/** Says how much each event looks like CLL, from 0 to 1. */
@FunctionalInterface
public interface CellScorer {
  /** Scores {@code inputs[axis][event]}. */
  float[] score(float[][] inputs);

  /** The higher of two scores. */
  default CellScorer or(CellScorer other) {
    return inputs -> {
      float[] scores = score(inputs);
      float[] others = other.score(inputs);
      for (int event = 0; event < scores.length; event++) {
        scores[event] = Math.max(scores[event], others[event]);
      }
      return scores;
    };
  }

  /** Without a network: by nearness to textbook CLL. */
  static CellScorer textbook(Atlas atlas) {
    double[] typical = atlas.typicalCentre();
    return new Likeness(atlas, List.of(typical, atlas.underTherapy(typical)));
  }
}
