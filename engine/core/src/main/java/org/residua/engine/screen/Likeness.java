package org.residua.engine.screen;

import java.util.Arrays;
import java.util.List;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.phenotype.Atlas;

/** Scores an event by whether it lies nearer to some clones than to anything normal. */
final class Likeness implements CellScorer {
  /** Cells spread about a clone's centre, and centres spread between samples. */
  private static final double WIDENING = 1.3;

  private final List<double[]> clones;
  private final List<double[]> normal;
  private final double[] spread;

  /** Farther than this from everything, in squared widths, an event is like nothing. */
  private final float far;

  Likeness(Atlas atlas, List<double[]> clones) {
    this.clones = clones;
    normal = atlas.centres(role -> !role.abnormal());
    spread = Arrays.stream(atlas.normals().spread()).map(sd -> WIDENING * sd).toArray();
    far = 8 + 1.5f * spread.length;
  }

  @Override
  public float[] score(float[][] inputs) {
    float[] toClone = nearest(clones, inputs, Float.MAX_VALUE);
    int[] near = Columns.filter(Columns.all(toClone.length), event -> toClone[event] < far + 24);
    float[] toNormal = nearest(normal, Columns.pick(inputs, near), far);
    float[] scores = new float[toClone.length];
    for (int i = 0; i < near.length; i++) {
      scores[near[i]] = (float) (1 / (1 + StrictMath.exp((toClone[near[i]] - toNormal[i]) / 2)));
    }
    return scores;
  }

  private float[] nearest(List<double[]> centres, float[][] inputs, float most) {
    float[] least = new float[inputs[0].length];
    Arrays.fill(least, most);
    for (double[] centre : centres) {
      float[] distances =
          Component.of(Arrays.copyOf(centre, spread.length), spread).distances(inputs);
      for (int event = 0; event < least.length; event++) {
        least[event] = Math.min(least[event], distances[event]);
      }
    }
    return least;
  }
}
