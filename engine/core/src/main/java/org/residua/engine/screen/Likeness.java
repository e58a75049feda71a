package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Textbook;
import org.residua.engine.mixture.Component;

/** Scores an event by whether it lies nearer to some clones than to any normal lymphocyte. */
final class Likeness implements CellScorer {
  /** Cells spread about a clone's centre, and centres spread between samples. */
  private static final double WIDENING = 1.3;

  private final List<Component> clones;
  private final List<Component> normal;

  /** Farther than this from everything, in squared widths, an event is like nothing. */
  private final float far;

  Likeness(Normals normals, List<double[]> centres) {
    Textbook textbook = new Textbook(normals);
    double[] spread = Arrays.stream(normals.spread()).map(sd -> WIDENING * sd).toArray();
    List<double[]> others = new ArrayList<>(textbook.normalVariants());
    others.addAll(List.of(textbook.matureB(), textbook.tCell()));
    clones = centres.stream().map(centre -> Component.of(centre, spread)).toList();
    normal = others.stream().map(centre -> Component.of(centre, spread)).toList();
    far = 8 + 1.5f * spread.length;
  }

  @Override
  public float[] score(float[][] inputs) {
    float[] scores = nearest(clones, inputs, Float.MAX_VALUE);
    float[] toNormal = nearest(normal, inputs, far);
    for (int event = 0; event < scores.length; event++) {
      double lead = (toNormal[event] - scores[event]) / 2;
      scores[event] = lead < -12 ? 0 : (float) (1 / (1 + StrictMath.exp(-lead)));
    }
    return scores;
  }

  private static float[] nearest(List<Component> centres, float[][] inputs, float most) {
    float[] least = new float[inputs[0].length];
    Arrays.fill(least, most);
    for (Component centre : centres) {
      float[] distances = centre.distances(inputs);
      for (int event = 0; event < least.length; event++) {
        least[event] = Math.min(least[event], distances[event]);
      }
    }
    return least;
  }
}
