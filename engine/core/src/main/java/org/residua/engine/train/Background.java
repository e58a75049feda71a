package org.residua.engine.train;

import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Component;
import org.residua.engine.mixture.Growth;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.screen.Candidates;
import org.residua.engine.screen.CellScorer;
import org.residua.engine.work.Progress;

/** Fits the mixture that says what the controls' candidates for CLL look like. */
final class Background {
  private static final int POINTS = 24_000;

  private Background() {}

  /** Takes each control's cloud. */
  static List<Component> of(List<Cloud> controls, Normals normals, Progress progress) {
    Cloud cloud =
        Cloud.join(
            controls.stream().map(c -> c.share(POINTS / controls.size())).toArray(Cloud[]::new));
    float[] scores = CellScorer.textbook(normals).score(cloud.columns());
    float[] lineage = Candidates.lineage(normals, cloud.columns());
    Growth growth =
        new Growth(new Mixture(cloud, List.of(cloud.haze()), normals.spread()), new int[0]);
    growth.seekLarge(_ -> true, 12, progress.part(0, 0.3));
    growth.seekLarge(i -> lineage[i] > 0.55, 8, progress.part(0.3, 0.6));
    growth.settle();
    growth.seekSmall(i -> lineage[i] > 0.55, 4, progress.part(0.6, 0.8));
    growth.seekSmall(i -> scores[i] > 0.05, 4, progress.part(0.8, 1));
    growth.settle();
    Mixture mixture = growth.settle();
    return IntStream.range(0, mixture.size())
        .filter(k -> mixture.count(k) > 0)
        .mapToObj(mixture::component)
        .toList();
  }
}
