package org.residua.engine.screen;

import java.util.List;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Textbook;
import org.residua.engine.mixture.Columns;

/** Says how much each event looks like CLL, from 0 to 1. */
@FunctionalInterface
public interface CellScorer {
  /** A population whose centre scores above this is like CLL and like nothing else. */
  double SURE = 0.9;

  /** Scores {@code inputs[axis][event]}. */
  float[] score(float[][] inputs);

  default double score(double[] centre) {
    return score(Columns.of(centre))[0];
  }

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
  static CellScorer textbook(Normals normals) {
    Textbook textbook = new Textbook(normals);
    return new Likeness(normals, List.of(textbook.cll(), textbook.withoutCd20(textbook.cll())));
  }
}
